package nqueens.format;

import java.util.function.Consumer;
import nqueens.board.Arrangement;
import nqueens.board.Square;
import nqueens.internal.input.BadInputException;

/**
 * Tells from the shape of groups of numbers what they are: one list, however it is wrapped; pairs;
 * a grid of 1 and 0; or many lists. Many lists are passed to the consumer in batches, in constant
 * memory.
 */
final class NumberGroups {
  private static final int BATCH = 1 << 14;

  private final Numbering numbering;
  private final Consumer<Arrangement> found;
  private NumberBuffer numbers = new NumberBuffer();
  private int groups;
  private int firstWidth;
  private int width;
  private int widest;
  private long line;
  private long unevenLine;
  private int unevenWidth;

  /** N, if the text gave it as a number alone above the rest, or else −1. */
  private int heading = -1;

  private long headingLine;
  private long chessLine;
  private long numberLine;
  private boolean parenthesised;

  /** Whether all so far reads as {@code 1,2 2,4}: a bare comma inside each pair, and only there. */
  private boolean commasMakePairs = true;

  private boolean streaming;

  NumberGroups(Numbering numbering, Consumer<Arrangement> found) {
    this.numbering = numbering;
    this.found = found;
  }

  /** Adds a number. {@code afterBareComma} tells whether only a comma precedes it. */
  void add(int number, long at, boolean afterBareComma) {
    commasMakePairs &= afterBareComma == (numbers.size() % 2 == 1);
    numberLine = at;
    append(number, at);
  }

  void addSquare(Square square, long at) {
    chessLine = at;
    append(square.row() + 1, at);
    append(square.column() + 1, at);
    endGroup();
  }

  void sawParenthesis() {
    parenthesised = true;
  }

  void endGroup() {
    if (width == 0) {
      return;
    }
    if (groups == 1 && firstWidth == 1 && width > 1) {
      takeHeading();
    }
    if (groups++ == 0) {
      firstWidth = width;
      headingLine = heading < 0 ? line : headingLine;
    } else if (width != firstWidth && unevenLine == 0) {
      unevenLine = line;
      unevenWidth = width;
    }
    widest = Math.max(widest, width);
    width = 0;
    if (numbers.size() >= BATCH && (streaming || (areManyLists() && numbers.largest() <= widest))) {
      streaming = true;
      handOnLists();
    }
  }

  void finish() {
    if (groups == 0) {
      throw new BadInputException("there is no placement to read");
    }
    if (chessLine > 0 && numberLine > 0) {
      throw TextInput.error(Math.max(chessLine, numberLine), "chess squares and numbers are mixed");
    }
    if (streaming || areManyLists()) {
      handOnLists();
    } else if (arePairs()) {
      checkEven();
      handOn(numbering.pairs(numbers, chessLine > 0));
    } else if (groups > 2 && widest > 2 && numbers.largest() <= 1) {
      checkEven();
      handOn(numbering.grid(numbers, firstWidth, line));
    } else {
      numbering.lists(numbers, numbers.size(), this::handOn);
    }
  }

  private void append(int number, long at) {
    numbers.add(number, at);
    line = at;
    width++;
  }

  /** A number alone above longer groups can only be N. */
  private void takeHeading() {
    NumberBuffer rest = new NumberBuffer();
    for (int index = 1; index < numbers.size(); index++) {
      rest.add(numbers.get(index), line);
    }
    heading = numbers.get(0);
    numberLine = chessLine > 0 ? 0 : numberLine;
    numbers = rest;
    groups = 0;
  }

  private boolean arePairs() {
    if (groups == 1 && firstWidth == 2) {
      return chessLine > 0 || parenthesised;
    }
    if (groups == 1) {
      return commasMakePairs && firstWidth % 2 == 0;
    }
    boolean isWrappedList = numbers.largest() >= Math.max(numbers.size() - 1, groups + 1);
    return firstWidth == 2 && (parenthesised || chessLine > 0 || !isWrappedList);
  }

  private boolean areManyLists() {
    return groups > 1
        && firstWidth > 2
        && (numbers.largest() > 1 || groups == 2)
        && (numbers.largest() <= widest || !fillsOneBoard());
  }

  /** Tells whether the numbers run about as high as one wrapped list of them all would. */
  private boolean fillsOneBoard() {
    return numbers.largest() > 0.75 * numbers.size() - 1;
  }

  private void handOnLists() {
    checkEven();
    if (numbers.size() > 0) {
      numbering.lists(numbers, firstWidth, this::handOn);
    }
    numbers = new NumberBuffer();
  }

  private void checkEven() {
    if (unevenLine > 0) {
      throw TextInput.error(
          unevenLine,
          "the groups before have %s numbers each, but this one has %s"
              .formatted(firstWidth, unevenWidth));
    }
  }

  private void handOn(Arrangement arrangement) {
    if (heading >= 0 && heading != arrangement.size()) {
      throw TextInput.error(
          headingLine,
          "%s stands alone, so it is read as N, but %s queens follow"
              .formatted(heading, arrangement.queens()));
    }
    found.accept(arrangement);
  }
}
