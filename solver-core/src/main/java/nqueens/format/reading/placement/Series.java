package nqueens.format.reading.placement;

import java.util.stream.IntStream;
import nqueens.format.reading.Numbers;
import nqueens.format.reading.TextInput;
import nqueens.format.reading.placement.Draft.Layout;
import nqueens.support.BadInputException;

/** Checks what holds for the placements of every form, and passes them on. */
final class Series {
  /** Below this, lines of two numbers or one would pass for a list of placements. */
  private static final int MIN_SIZE_OF_SEVERAL = 3;

  private static final int JUDGED = 100;
  private static final int MAX_CROWDED = 16;

  private final Findings findings;
  private final boolean isNamed;
  private final LoneNumbers loneNumbers;
  private long count;
  private int size;
  private long firstLine;
  private int likeGrids;
  private boolean areColumns;
  private boolean hasLoneNumbers;

  Series(Input input, Findings findings) {
    this.findings = findings;
    isNamed = input.isNamed();
    loneNumbers = new LoneNumbers(findings, isNamed);
  }

  long count() {
    return count;
  }

  /** Takes a number that stands alone between placements. */
  void addLone(int number, long line) {
    hasLoneNumbers = true;
    loneNumbers.add(number, line);
  }

  /** Takes a placement, and tells whether the form can go on. */
  boolean add(Draft draft) {
    if (count == 0) {
      size = draft.size();
      firstLine = draft.line().number();
      areColumns = draft.layout() == Layout.COLUMNS;
    } else if (size < MIN_SIZE_OF_SEVERAL && !isNamed) {
      return false;
    } else if (draft.isWhole() && draft.size() != size) {
      findings.fault(TextInput.error(draft.line().number(), uneven(draft)));
    }
    if (count < JUDGED && !isNamed) {
      likeGrids += isLikeAGrid(draft) ? 1 : 0;
      checkNotSeveral(draft);
    }
    loneNumbers.before(draft, count++);
    findings.add(draft);
    return true;
  }

  /** Ends the series, and returns false to decline. */
  boolean finish(boolean isCut) {
    if (count == 0 || (size == 1 && hasLoneNumbers && !isNamed)) {
      return false;
    }
    if (!isCut) {
      loneNumbers.after(count, size, areColumns);
    }
    if (2L * likeGrids > Math.min(count, JUDGED) && (count > 2 || size >= 9)) {
      findings.fault(doubt(firstLine, "nearly all numbers are 0 or 1, but they make no grid"));
    }
    return true;
  }

  /** Returns the error for what is likely a misreading, and which naming the form overrules. */
  static BadInputException doubt(long line, String cause) {
    return new BadInputException(
        "line %s: %s. To read it all the same, name its form with %s",
        line, cause, PlacementForm.SETTING);
  }

  private String uneven(Draft draft) {
    return areColumns
        ? "the groups before have %s numbers each, but this one has %s"
            .formatted(size, draft.size())
        : "the placements before have N = %s, but this one has N = %s"
            .formatted(size, draft.size());
  }

  private void checkNotSeveral(Draft draft) {
    int largest = draft.numbers().largest();
    boolean isCrowded =
        draft.queens() > MAX_CROWDED && draft.queens() >= 2L * draft.numbers().span();
    if (isCrowded && largest > 2 && draft.drawnSize() == 0) {
      findings.fault(
          doubt(
              draft.line().number(),
              "%s queens start here, and no number is above %s. Several placements may run together"
                  .formatted(draft.queens(), largest)));
    }
  }

  private static boolean isLikeAGrid(Draft draft) {
    Numbers numbers = draft.numbers();
    if (draft.layout() != Layout.COLUMNS || numbers.zeroLine() == 0) {
      return false;
    }
    int[] start = IntStream.range(0, Math.min(numbers.size(), 1 << 16)).map(numbers::get).toArray();
    long zeros = IntStream.of(start).filter(number -> number == 0).count();
    long ones = IntStream.of(start).filter(number -> number == 1).count();
    return ones > 0 && 2 * zeros >= start.length && 4 * (zeros + ones) >= 3L * start.length;
  }
}
