package nqueens.plan;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.List;
import nqueens.board.Board;
import nqueens.support.BadInputException;

/**
 * All that is needed to rebuild a plan in another JVM, or years later from a checkpoint.
 *
 * @param engine the engine that numbers the units, such as {@code parity}, or {@code
 *     parity-double-check} for its second plan
 * @param version rises whenever the engine would give a unit number another meaning
 * @param target which solutions are counted
 * @param board the board with its constraints
 * @param depth the length of a prefix, or 0 where the engine has none. With any question but the
 *     total, 0 also stands for the default
 * @param question what the count is to tell
 */
public record PlanId(
    String engine, int version, Target target, Board board, int depth, Question question)
    implements Serializable {
  /** What follows the engine's name in the identity of its second plan. */
  public static final String DOUBLE_CHECK = "-double-check";

  /** Identifies a plan of the count that asks for the total. */
  public PlanId(String engine, int version, Target target, Board board, int depth) {
    this(engine, version, target, board, depth, Question.TOTAL);
  }

  /** Tells whether another plan is of the same board and question. */
  public boolean asksTheSame(PlanId other) {
    return board.equals(other.board) && question == other.question;
  }

  /** Tells whether this is the second plan of its engine, which shares no unit with the first. */
  public boolean isDoubleCheck() {
    return engine.endsWith(DOUBLE_CHECK);
  }

  /** Refuses this plan unless it is of one of an engine's versions. */
  public void requireVersion(List<Integer> known) {
    if (!known.contains(version)) {
      String older =
          known.stream().limit(known.size() - 1L).map(String::valueOf).collect(joining(", "));
      throw new BadInputException(
          "This program knows %s %s of the %s plan, not version %s. Use the release that started the count, or a newer one",
          older.isEmpty() ? "version" : "versions " + older + " and",
          known.get(known.size() - 1),
          engine,
          version);
    }
  }

  /** Returns the name of the engine alone, which is the same for both its plans. */
  public String engineName() {
    return isDoubleCheck() ? engine.substring(0, engine.length() - DOUBLE_CHECK.length()) : engine;
  }
}
