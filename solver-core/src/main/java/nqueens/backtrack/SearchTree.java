package nqueens.backtrack;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.Symmetry;
import nqueens.plan.Plan;
import nqueens.plan.Target;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the prefixes of a board's search tree. Checkpoints depend on every choice made here.
 *
 * <p>A prefix is a number in mixed radix, with a digit for each step and the first step highest. On
 * a board with a symmetry the first digit picks a frame. Each other digit picks, by rank, a free
 * square of the tightest row. A radix is only an upper bound on the choices, so a prefix is found
 * without listing those before it, and some numbers stand for none.
 */
final class SearchTree {
  private static final long MAX_PREFIXES = 1L << 62;

  private final Target target;
  private final int[] masks;
  private final BitboardPosition empty;
  private final int[] forcedRows;
  private final @Nullable Frames frames;
  private final int[] radices;

  SearchTree(Board board, Target target) {
    Plan.requireCountable(board);
    this.target = target;
    masks = board.candidateMasks();
    empty = new BitboardPosition(masks, target);
    forcedRows =
        IntStream.range(0, masks.length)
            .filter(r -> Integer.bitCount(empty.free(r)) == 1)
            .toArray();
    Set<Symmetry> group = Symmetry.of(board);
    frames = group.size() == 1 ? null : new Frames(masks, group, BitboardPosition.turns(target));
    radices = IntStream.range(0, masks.length).map(this::boundChoices).toArray();
  }

  Target target() {
    return target;
  }

  /** Returns the candidate columns of each row of the board. */
  int[] masks() {
    return masks.clone();
  }

  Prefix newPrefix() {
    return new Prefix(empty);
  }

  /** Returns the greatest depth whose prefixes can be numbered. */
  int maxDepth() {
    int depth = 1;
    while (depth < radices.length && prefixes(depth) <= MAX_PREFIXES / radices[depth]) {
      depth++;
    }
    return depth;
  }

  /** Returns how many numbers the prefixes of a depth take. */
  long prefixes(int depth) {
    return Arrays.stream(radices, 0, depth).asLongStream().reduce(1, Math::multiplyExact);
  }

  /** Fills in a prefix. Returns how many prefixes it stands for: 0 if the number has none. */
  int load(int depth, long number, Prefix prefix) {
    prefix.clear();
    long scale = 1;
    for (int step = 1; step < depth; step++) {
      scale *= radices[step];
    }
    int weight = start((int) (number / scale), prefix);
    for (int step = 1; step < depth && weight > 0; step++) {
      scale /= radices[step];
      weight = prefix.placeByRank((int) (number / scale % radices[step])) ? weight : 0;
    }
    return weight;
  }

  /**
   * Places the queens of rows with one candidate, then takes the first step. Returns its weight.
   */
  private int start(int digit, Prefix prefix) {
    for (int row : forcedRows) {
      if (prefix.isOpen(row)
          && !prefix.place(row, Integer.numberOfTrailingZeros(empty.free(row)))) {
        return 0;
      }
    }
    if (frames == null) {
      return prefix.placeByRank(digit) ? 1 : 0;
    }
    int frame = frames.frame(digit);
    for (int side = 0; side < Frames.SIDES; side++) {
      int row = frames.row(frame, side);
      int column = frames.column(frame, side);
      // A row that is filled already holds this queen, or is a forced row with one candidate.
      if (prefix.isOpen(row) ? !prefix.place(row, column) : (empty.free(row) >>> column & 1) == 0) {
        return 0;
      }
    }
    return frames.weight(frame);
  }

  /** Bounds the choices at a step by the open columns, and by the candidates of the open rows. */
  private int boundChoices(int step) {
    if (frames != null && step == 0) {
      return frames.count();
    }
    int size = masks.length;
    int filledByRank = (frames == null ? step : step - 1) * BitboardPosition.turns(target).size();
    int filledAtLeast = filledByRank + Math.max(forcedRows.length, frames == null ? 0 : 2);
    int filledAtMost = filledByRank + forcedRows.length + (frames == null ? 0 : Frames.SIDES);
    int[] widths =
        IntStream.range(0, size).map(row -> Integer.bitCount(empty.free(row))).sorted().toArray();
    return Math.max(1, Math.min(size - filledAtLeast, widths[Math.min(filledAtMost, size - 1)]));
  }
}
