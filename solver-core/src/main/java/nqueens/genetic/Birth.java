package nqueens.genetic;

import java.util.List;
import java.util.Optional;
import nqueens.board.Placement;
import nqueens.local.Climb;

/**
 * How one child was made, in the order of the components. A stage that it skipped is empty.
 *
 * @param parents one, or the two of a crossover
 * @param crossing the crossover
 * @param mutated the placement after the mutation
 * @param climb the climb that followed, in the hybrid
 * @param child what joined the population
 */
public record Birth(
    List<Parent> parents,
    Optional<Crossing> crossing,
    Optional<Placement> mutated,
    Optional<Climb> climb,
    Individual child) {
  /**
   * A selection.
   *
   * @param individual who was chosen
   * @param tournament who was drawn for the choice. It is empty under a {@link SelectionFunction}
   */
  public record Parent(Individual individual, List<Individual> tournament) {}

  /**
   * A crossover. The rows from {@code fromRow} up to but not including {@code toRow} are the second
   * parent's. Both are 0 under a {@link CrossoverFunction}.
   */
  public record Crossing(Placement placement, int fromRow, int toRow) {}
}
