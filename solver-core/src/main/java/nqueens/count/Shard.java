package nqueens.count;

import java.util.Arrays;
import java.util.BitSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.plan.Plan;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * One of several parts of a count, for machines that share nothing.
 *
 * <p>The blocks are cut into short runs, and each round of K runs gives one run to each of the K
 * shards. A fixed hash picks the shard that gets a round's first run, so that no pattern in a
 * plan's costs favours one shard. Predicted costs play no part. Machines with different releases
 * must agree on this rule: it is part of every plan's version.
 *
 * <p>A shard can be split again by the same rule, with its own blocks numbered from 0.
 *
 * @param index which part, from 1
 * @param parts how many there are
 * @param outer the shard that they are parts of, or null for the whole count
 */
public record Shard(int index, int parts, @Nullable Shard outer) implements Comparable<Shard> {
  /** The only part of an undivided count. */
  public static final Shard WHOLE = new Shard(1, 1);

  private static final int MAX_RUN = 16;
  private static final int MIN_ROUNDS = 1024;
  private static final Pattern TEXT = Pattern.compile("\\d+/\\d+(:\\d+/\\d+){0,7}");

  /** Refuses an index that is not one of the parts. */
  public Shard {
    if (index < 1 || index > parts) {
      throw malformed(index + "/" + parts);
    }
  }

  /** Makes a part of the whole count. */
  public Shard(int index, int parts) {
    this(index, parts, null);
  }

  /** Reads {@code I/K}, or {@code I/K:J/L} for a part of that, and so on to eight levels. */
  public static Shard parse(String text) {
    if (!TEXT.matcher(text).matches()) {
      throw malformed(text);
    }
    String[] numbers = text.split("[/:]", -1);
    Shard shard = WHOLE;
    try {
      for (int at = 0; at < numbers.length; at += 2) {
        shard = shard.part(Integer.parseInt(numbers[at]), Integer.parseInt(numbers[at + 1]));
      }
    } catch (IllegalArgumentException outOfRange) {
      throw malformed(text).causedBy(outOfRange);
    }
    return shard;
  }

  /** Returns one of several parts of this shard. */
  public Shard part(int which, int among) {
    return which == 1 && among == 1 ? this : new Shard(which, among, equals(WHOLE) ? null : this);
  }

  /** Returns the shard that this is a part of. That of {@link #WHOLE} is itself. */
  public Shard parent() {
    return outer == null ? WHOLE : outer;
  }

  /** Tells whether this is another shard, or was made by splitting it. */
  public boolean isWithin(Shard other) {
    return equals(other) || (!equals(WHOLE) && parent().isWithin(other));
  }

  /** Returns this shard's blocks of a plan. */
  public BitSet of(Plan plan) {
    return of(new Blocks(plan).count());
  }

  /** As {@link #of(Plan)}, for a plan that has this many blocks. */
  public BitSet of(int blocks) {
    if (outer == null) {
      return among(blocks);
    }
    int[] shared = outer.of(blocks).stream().toArray();
    BitSet own = new BitSet();
    among(shared.length).stream().forEach(at -> own.set(shared[at]));
    return own;
  }

  private BitSet among(int blocks) {
    BitSet own = new BitSet(blocks);
    long run = runLength(blocks, parts);
    for (long round = 0; round * parts * run < blocks; round++) {
      long position = (index - 1 + (mix(round) >>> Integer.SIZE)) % parts;
      long from = (round * parts + position) * run;
      if (from < blocks) {
        own.set((int) from, (int) Math.min(blocks, from + run));
      }
    }
    return own;
  }

  /** Returns the index of the part that gets one of some blocks, if they are split in this many. */
  public static int indexHolding(int block, int blocks, int parts) {
    long run = block / runLength(blocks, parts);
    return 1 + Math.floorMod(run - (mix(run / parts) >>> Integer.SIZE), parts);
  }

  private static long runLength(int blocks, int parts) {
    return Math.max(1, Math.min(MAX_RUN, blocks / parts / MIN_ROUNDS));
  }

  /** The finaliser of SplitMix64. */
  private static long mix(long value) {
    long z = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
    z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
    return z ^ z >>> 31;
  }

  private static BadInputException malformed(String text) {
    return new BadInputException(
        "A shard is I/K with I from 1 to K, such as 2/8, or a part of one, such as 2/8:1/3, not '%s'.",
        text);
  }

  /** The coarser split comes first, and a shard's parts follow it. */
  @Override
  public int compareTo(Shard other) {
    return Arrays.compare(path().toArray(), other.path().toArray());
  }

  private IntStream path() {
    return IntStream.concat(
        outer == null ? IntStream.empty() : outer.path(), IntStream.of(parts, index));
  }

  @Override
  public String toString() {
    return (outer == null ? "" : outer + ":") + index + "/" + parts;
  }
}
