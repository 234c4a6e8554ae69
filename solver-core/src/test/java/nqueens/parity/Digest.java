package nqueens.parity;

/** A 64-bit hash of a sequence of numbers, for the files in {@code pins/}. */
public final class Digest {
  private long state = 1;

  public void add(long... values) {
    for (long value : values) {
      state = Long.rotateLeft((state ^ value) * 0x9E3779B97F4A7C15L, 29) + 1;
    }
  }

  @Override
  public String toString() {
    return "%016x".formatted(state);
  }
}
