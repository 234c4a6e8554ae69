package nqueens.search;

/**
 * Something that a search did, as a {@link SearchListener} hears of it. Each method has its own
 * kinds, and a later release may add more:
 *
 * <ul>
 *   <li>backtracking: {@code BacktrackStep};
 *   <li>hill climbing: {@code ClimbStep}, and a {@code Climb} at the end of each climb;
 *   <li>min-conflicts: {@code RepairStep};
 *   <li>the genetic algorithm and the hybrid: {@code Generation};
 *   <li>islands: {@code Migration} and {@code EpochEnd}.
 * </ul>
 */
public interface SearchEvent {}
