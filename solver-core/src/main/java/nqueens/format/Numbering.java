package nqueens.format;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import nqueens.board.Arrangement;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.internal.input.BadInputException;

/** Turns numbers into queens, and works out whether they count from 0 or from 1. */
final class Numbering {
  private final int minSize;
  private final Consumer<String> notes;
  private int rowIndex;
  private OptionalInt base;

  Numbering(int minSize, OptionalInt base, boolean columnsFirst, Consumer<String> notes) {
    this.minSize = minSize;
    this.base = base;
    rowIndex = columnsFirst ? 1 : 0;
    this.notes = notes;
  }

  /** Reads each run of {@code length} numbers as the columns by row. */
  void lists(NumberBuffer numbers, int length, Consumer<Arrangement> found) {
    int size = Math.max(length, minSize);
    int first = base(numbers, size);
    for (int start = 0; start < numbers.size(); start += length) {
      int[] columns = new int[length];
      for (int row = 0; row < length; row++) {
        columns[row] = numbers.get(start + row) - first;
      }
      found.accept(
          size == length
              ? Arrangement.of(Placement.owning(columns))
              : Arrangement.of(
                  size,
                  IntStream.range(0, length).mapToObj(r -> new Square(r, columns[r])).toList()));
    }
  }

  /** Reads the numbers as row, column, row, column. Chess squares always count from 1. */
  Arrangement pairs(NumberBuffer numbers, boolean chess) {
    int count = numbers.size() / 2;
    int size = Math.max(count, minSize);
    rowIndex = chess ? 0 : rowIndex;
    base = chess ? OptionalInt.of(1) : base;
    int first = base(numbers, size);
    int[] columns = new int[count];
    Arrays.fill(columns, -1);
    for (int index = 0; index < numbers.size(); index += 2) {
      int row = numbers.get(index + rowIndex) - first;
      if (count < size || columns[row] >= 0) {
        return Arrangement.of(size, squares(numbers, first));
      }
      columns[row] = numbers.get(index + 1 - rowIndex) - first;
    }
    return Arrangement.of(Placement.owning(columns));
  }

  /** Reads rows of 1 and 0. */
  Arrangement grid(NumberBuffer numbers, int width, long lastLine) {
    if (numbers.size() != (long) width * width) {
      throw TextInput.error(
          lastLine,
          "the grid has %s rows of %s squares, and must be square"
              .formatted(numbers.size() / width, width));
    }
    List<Square> queens =
        IntStream.range(0, numbers.size())
            .filter(index -> numbers.get(index) == 1)
            .mapToObj(index -> new Square(index / width, index % width))
            .toList();
    return Arrangement.of(width, queens);
  }

  private Set<Square> squares(NumberBuffer numbers, int first) {
    Set<Square> squares = new HashSet<>();
    for (int index = 0; index < numbers.size(); index += 2) {
      int row = numbers.get(index + rowIndex);
      int column = numbers.get(index + 1 - rowIndex);
      if (!squares.add(new Square(row - first, column - first))) {
        throw new BadInputException(
            "the square (%s,%s) is given twice, so the number of queens is unclear", row, column);
      }
    }
    return squares;
  }

  private int base(NumberBuffer numbers, int size) {
    boolean hasZero = numbers.zeroLine() > 0;
    if (base.isEmpty() && hasZero && numbers.largest() == size) {
      throw TextInput.error(
          numbers.largestLine(),
          "with %1$s queens, numbers run from 0 to %2$s or from 1 to %1$s, but here is %1$s and on line %3$s is 0"
              .formatted(size, size - 1, numbers.zeroLine()));
    }
    if (base.isEmpty() && !hasZero && numbers.largest() < size) {
      notes.accept(
          ("neither 0 nor %s occurs, so the numbers could count from 0 or from 1. They are read"
                  + " from 1; base 0 reads them from 0. The fitness is the same either way")
              .formatted(size));
    }
    int first = base.orElse(hasZero ? 0 : 1);
    base = OptionalInt.of(first);
    boolean tooLarge = numbers.largest() - first >= size;
    if (tooLarge || (hasZero && first == 1)) {
      throw TextInput.error(
          tooLarge ? numbers.largestLine() : numbers.zeroLine(),
          "%s is off the board. With %s queens, numbers run from %s to %s"
              .formatted(tooLarge ? numbers.largest() : 0, size, first, size - 1 + first));
    }
    return first;
  }
}
