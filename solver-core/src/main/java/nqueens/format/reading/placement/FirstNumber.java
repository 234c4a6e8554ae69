package nqueens.format.reading.placement;

import nqueens.format.reading.TextInput;
import org.jspecify.annotations.Nullable;

/** Takes off the number that some programs print before the columns of each placement. */
final class FirstNumber {
  enum Use {
    QUEEN,
    RUNNING_NUMBER,
    SIZE
  }

  private static final int MIN_SIZE = 4;

  /** Nobody numbers placements this large, and the try would cost a copy of each. */
  private static final int MAX_NUMBERED_SIZE = 100_000;

  private final Use use;
  private final boolean isNamed;
  private final Findings findings;
  private int start;
  private int previous;

  FirstNumber(Use use, boolean isNamed, Findings findings) {
    this.use = use;
    this.isNamed = isNamed;
    this.findings = findings;
  }

  /** Returns the placement that has {@code index} others before it, or null to decline. */
  @Nullable Draft takeFrom(Draft draft, long index) {
    if (use == Use.QUEEN) {
      return draft;
    }
    int first = draft.numbers().get(0);
    int size = draft.size() - 1;
    if (size == 0 || (index == 0 && !isNamed && !mayStart(draft, size))) {
      return null;
    }
    start = index == 0 ? first : start;
    long wanted = use == Use.SIZE ? size : start + index;
    // After a wrong first number the others still follow each other, which makes one fault.
    boolean follows = use == Use.RUNNING_NUMBER && first == previous + 1;
    previous = first;
    if (first != wanted && !follows && draft.isWhole()) {
      findings.fault(
          TextInput.error(
              draft.line().number(),
              "%s is read as %s, which should be %s"
                  .formatted(first, use == Use.SIZE ? "N" : "a running number", wanted)));
    }
    return draft.withoutFirst();
  }

  /** Ends the text, and returns false to decline. Few first numbers may fit by chance. */
  boolean finish(long placements, boolean areInBrackets) {
    boolean isNumbered = use == Use.RUNNING_NUMBER;
    if (use == Use.SIZE || (isNumbered && placements < (start == 1 || previous == 2 ? 2 : 3))) {
      findings.unlikely(placements == 1 ? 0 : Findings.ATTACKS_OF_ONE_ERROR);
    }
    return isNamed
        || use == Use.QUEEN
        || placements > 1
        || (!areInBrackets && (!isNumbered || start == 1));
  }

  private boolean mayStart(Draft draft, int size) {
    return size >= MIN_SIZE
        && (use == Use.SIZE || !draft.line().label().matches(".*[\\d:=].?"))
        && (use == Use.SIZE ? draft.numbers().get(0) == size : size <= MAX_NUMBERED_SIZE);
  }
}
