package nqueens.parity.counter;

import org.jspecify.annotations.Nullable;

/** Keeps a few matrices by their keys. A new one replaces the one that is needed last. */
final class KeptMatrices {
  /** One for each colour. */
  private static final int MIN_CAPACITY = 2;

  /** Enough for sixteen rings side by side. */
  private static final int MAX_CAPACITY = 17;

  private final int cells;
  private final long[] keys;
  private final Matrix[] matrices;
  private int count;

  /** Keeps the least number of matrices, and as many more as fit {@code spareBytes}. */
  KeptMatrices(int cells, long spareBytes) {
    long more = Math.max(0, spareBytes) / Short.BYTES / cells;
    this.cells = cells;
    this.keys = new long[(int) Math.min(MAX_CAPACITY, MIN_CAPACITY + more)];
    this.matrices = new Matrix[keys.length];
  }

  int capacity() {
    return keys.length;
  }

  @Nullable Matrix find(long key) {
    for (int slot = 0; slot < count; slot++) {
      if (keys[slot] == key) {
        return matrices[slot];
      }
    }
    return null;
  }

  /** Returns room for a key's matrix, given the keys that will be needed from an index on. */
  Matrix replace(long key, long[] needed, int from) {
    int chosen = count;
    int latest = -1;
    for (int slot = 0; slot < count; slot++) {
      int use = from;
      while (use < needed.length && needed[use] != keys[slot]) {
        use++;
      }
      if (use > latest) {
        latest = use;
        chosen = slot;
      }
    }
    // A new one is made only if every matrix is needed again, so that few stay in the caches.
    if (latest < needed.length && count < keys.length) {
      chosen = count;
      matrices[count++] = new Matrix(cells);
    }
    keys[chosen] = key;
    return matrices[chosen];
  }
}
