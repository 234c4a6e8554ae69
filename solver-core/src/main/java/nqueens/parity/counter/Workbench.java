package nqueens.parity.counter;

import java.util.function.Supplier;
import nqueens.board.Board;
import org.jspecify.annotations.Nullable;

/**
 * What one thread keeps from unit to unit: its kernels, its lists and the last counter.
 *
 * <p>Invariant: lists and matrices are kept only to save time. A unit's value does not depend on
 * the memory, on the kernel, or on what was counted or cancelled before.
 */
public final class Workbench {
  public final KernelChoice kernel;
  final PairCounter pairs;

  /** The memory for more matrices than the least, or for a batch of shades. */
  final long keptBytes;

  private final Board board;
  private @Nullable ShadeJoin shadeJoin;
  private @Nullable Object counter;
  private @Nullable Object counterFamily;

  /** Makes a bench that uses {@code spareBytes} beyond the least that the matrices need. */
  public Workbench(Board board, KernelChoice kernel, long spareBytes) {
    this.board = board;
    this.kernel = kernel;
    this.keptBytes = spareBytes / 4;
    this.pairs = new PairCounter(board, kernel, spareBytes - keptBytes);
  }

  public Board board() {
    return board;
  }

  ShadeJoin shadeJoin() {
    if (shadeJoin == null) {
      shadeJoin = new ShadeJoin(board.size(), kernel);
    }
    return shadeJoin;
  }

  /** Returns the last counter if it is of this family, and else a new one. */
  public <T> T counter(Class<T> type, Object family, Supplier<T> maker) {
    if (counter == null || !family.equals(counterFamily)) {
      // The old matrices must go before the new ones are made.
      counter = null;
      counter = maker.get();
      counterFamily = family;
    }
    return type.cast(counter);
  }
}
