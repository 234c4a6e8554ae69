package nqueens.parity;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the pieces used most recently, up to a number of bytes. */
final class PieceCache<P extends Piece> {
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
    P replaced = pieces.put(key, piece);
    bytes += piece.bytes() - (replaced == null ? 0 : replaced.bytes());
    Iterator<P> eldest = pieces.values().iterator();
    while (bytes > capacity) {
      bytes -= eldest.next().bytes();
      eldest.remove();
    }
  }

  void clear() {
    pieces.clear();
    bytes = 0;
  }
}
