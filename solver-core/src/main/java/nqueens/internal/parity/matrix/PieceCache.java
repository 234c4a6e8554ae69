package nqueens.internal.parity.matrix;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import nqueens.internal.parity.kernel.Piece;
import org.jspecify.annotations.Nullable;

/**
 * Keeps pieces up to a number of bytes, and drops random ones to make room. Pieces are used in
 * cycles, so dropping the least recently used would lose each one just before its turn.
 */
final class PieceCache<P extends Piece> {
  private final Map<Long, P> pieces = new HashMap<>();
  private final List<Long> keys = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(0);
  private final long capacity;
  private long bytes;

  PieceCache(long capacity) {
    this.capacity = capacity;
  }

  @Nullable P get(long key) {
    return pieces.get(key);
  }

  void put(long key, P piece) {
    if (pieces.containsKey(key)) {
      remove(keys.indexOf(key));
    }
    while (!keys.isEmpty() && bytes + piece.bytes() > capacity) {
      remove(random.nextInt(keys.size()));
    }
    pieces.put(key, piece);
    keys.add(key);
    bytes += piece.bytes();
  }

  private void remove(int index) {
    Collections.swap(keys, index, keys.size() - 1);
    P piece = pieces.remove(keys.remove(keys.size() - 1));
    bytes -= piece == null ? 0 : piece.bytes();
  }

  void clear() {
    pieces.clear();
    keys.clear();
    bytes = 0;
  }
}
