package nqueens.plan;

import java.io.Serializable;
import nqueens.board.Board;

/**
 * All that is needed to rebuild a plan in another JVM, or years later from a checkpoint.
 *
 * @param engine the engine that numbers the units, such as {@code parity}
 * @param version rises whenever the engine would give a unit number another meaning
 * @param target which solutions are counted
 * @param board the board with its constraints
 * @param depth the length of a prefix, or 0 where the engine has none
 */
public record PlanId(String engine, int version, Target target, Board board, int depth)
    implements Serializable {}
