package nqueens.parity.counter;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps pieces up to a number of bytes, and drops the least recently used to make room. */
final class PieceCache<P extends PieceCache.Piece> {
  /** Prepared placements of a class, for a range of row sets that is sized to the memory. */
  interface Piece {
    long bytes();
  }

  private final Map<Long, P> pieces = new LinkedHashMap<>(16, 0.75f, true);
  private final long capacity;
  private long bytes;

  PieceCache(long capacity) {
    this.capacity = capacity;
  }

  @Nullable P get(long key) {
    return pieces.get(key);
  }

  void put(long key, P piece) {
    P replaced = pieces.remove(key);
    bytes -= replaced == null ? 0 : replaced.bytes();
    Iterator<P> oldestFirst = pieces.values().iterator();
    while (oldestFirst.hasNext() && bytes + piece.bytes() > capacity) {
      bytes -= oldestFirst.next().bytes();
      oldestFirst.remove();
    }
    pieces.put(key, piece);
    bytes += piece.bytes();
  }

  void clear() {
    pieces.clear();
    bytes = 0;
  }
}
