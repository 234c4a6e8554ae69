package nqueens.search;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntConsumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoRoShiRo128PlusPlus;

/** Random streams that depend on a seed and a path, such as (island, generation), alone. */
public final class Seeds {
  private Seeds() {}

  /** Returns an unpredictable seed that is short enough to type. */
  public static long fresh() {
    return ThreadLocalRandom.current().nextInt(1_000_000_000);
  }

  /** Returns the seed of a part of a run. It has 48 bits, so JSON and spreadsheets keep it. */
  public static long derive(long seed, long... path) {
    return mixer(seed, path).nextLong() >>> 16;
  }

  /** Returns a xoroshiro128++ stream, which is the same on every JDK. */
  public static UniformRandomProvider stream(long seed, long... path) {
    SplitMix64 mixer = mixer(seed, path);
    return new XoRoShiRo128PlusPlus(mixer.nextLong(), mixer.nextLong());
  }

  /** Returns the numbers 0 to {@code size − 1} in an order drawn from a stream. */
  public static int[] permutation(int size, UniformRandomProvider random) {
    return permutation(size, random, index -> {});
  }

  static int[] permutation(int size, UniformRandomProvider random, IntConsumer beforeEach) {
    int[] values = new int[size];
    for (int i = 0; i < size; i++) {
      beforeEach.accept(i);
      int other = random.nextInt(i + 1);
      values[i] = values[other];
      values[other] = i;
    }
    return values;
  }

  private static SplitMix64 mixer(long seed, long... path) {
    SplitMix64 mixer = new SplitMix64(seed);
    for (long step : path) {
      mixer = new SplitMix64(mixer.nextLong() + step);
    }
    return mixer;
  }
}
