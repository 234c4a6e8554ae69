package nqueens.backtrack;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nqueens.board.Symmetry;

/**
 * The ways to fill a frame: two rows and two columns that every symmetry maps to each other. A
 * symmetry of the board maps the solutions on one frame to those on another, so only the least
 * frame of each class is kept, weighted by the size of its class.
 *
 * <p>A frame is four bytes. From the highest: the columns of the queens on the upper and the lower
 * row, and the rows of the queens on the left and the right column.
 */
final class Frames {
  static final int SIDES = 4;

  private final int size;

  /** The index of the upper row and of the left column. */
  private final int near;

  /** The index of the lower row and of the right column. */
  private final int far;

  private final Symmetry[] symmetries;
  private final List<Symmetry> turns;
  private final int[] frames;

  /**
   * Lists in rising order the frames whose queens stand on candidate squares, do not attack each
   * other, and are mapped to each other by the turns.
   */
  Frames(int[] masks, Set<Symmetry> group, List<Symmetry> turns) {
    this.turns = turns;
    size = masks.length;
    near = Math.max(0, size / 2 - 1);
    far = size - 1 - near;
    symmetries = group.toArray(Symmetry[]::new);
    IntStream.Builder found = IntStream.builder();
    extend(masks, 0, 0, found);
    frames = found.build().toArray();
  }

  int count() {
    return frames.length;
  }

  int frame(int index) {
    return frames[index];
  }

  /** Returns how many frames this one stands for, or 0 if it is not the least of them. */
  int weight(int frame) {
    // A class has as many frames as the group has symmetries, divided by those that fix one.
    int fixing = 0;
    for (Symmetry symmetry : symmetries) {
      int image = image(frame, symmetry);
      if (image < frame) {
        return 0;
      }
      fixing += image == frame ? 1 : 0;
    }
    return symmetries.length / fixing;
  }

  /** Returns the row of the queen on a side. Where two sides cross, one queen may serve both. */
  int row(int frame, int side) {
    return side < 2 ? line(side) : offset(frame, side);
  }

  int column(int frame, int side) {
    return side < 2 ? offset(frame, side) : line(side);
  }

  private int line(int side) {
    return side % 2 == 0 ? near : far;
  }

  private static int offset(int frame, int side) {
    return frame >>> shift(side) & 0xFF;
  }

  private static int shift(int side) {
    return Byte.SIZE * (SIDES - 1 - side);
  }

  private void extend(int[] masks, int frame, int side, IntStream.Builder found) {
    if (side == SIDES) {
      if (isFixedByTurns(frame) && weight(frame) > 0) {
        found.add(frame);
      }
      return;
    }
    for (int offset = 0; offset < size; offset++) {
      int longer = frame | offset << shift(side);
      if ((masks[row(longer, side)] >>> column(longer, side) & 1) != 0
          && fitsEarlierSides(longer, side)) {
        extend(masks, longer, side + 1, found);
      }
    }
  }

  private boolean isFixedByTurns(int frame) {
    // The second turn, if there is one, generates the others.
    return turns.size() == 1 || image(frame, turns.get(1)) == frame;
  }

  private boolean fitsEarlierSides(int frame, int side) {
    for (int other = 0; other < side; other++) {
      int rows = Math.abs(row(frame, side) - row(frame, other));
      int columns = Math.abs(column(frame, side) - column(frame, other));
      if (rows + columns > 0 && (rows == 0 || columns == 0 || rows == columns)) {
        return false;
      }
    }
    return true;
  }

  private int image(int frame, Symmetry symmetry) {
    int image = 0;
    for (int side = 0; side < SIDES; side++) {
      int row = symmetry.row(size, row(frame, side), column(frame, side));
      int column = symmetry.column(size, row(frame, side), column(frame, side));
      image |= row == near ? column << shift(0) : 0;
      image |= row == far ? column << shift(1) : 0;
      image |= column == near ? row << shift(2) : 0;
      image |= column == far ? row << shift(3) : 0;
    }
    return image;
  }
}
