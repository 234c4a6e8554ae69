package nqueens.count;

import java.util.BitSet;
import nqueens.plan.Plan;
import nqueens.support.BadInputException;

/**
 * One of several parts of a count, for machines that share nothing.
 *
 * <p>The blocks are cut into short runs, and each round of K runs gives one run to each of the K
 * shards. A fixed hash picks the shard that gets a round's first run, so that no pattern in a
 * plan's costs favours one shard. Predicted costs play no part. Machines with different releases
 * must agree on this rule: it is part of every plan's version.
 *
 * @param index which part, from 1
 * @param parts how many there are
 */
public record Shard(int index, int parts) {
  /** The only part of an undivided count. */
  public static final Shard WHOLE = new Shard(1, 1);

  private static final int MAX_RUN = 16;
  private static final int MIN_ROUNDS = 1024;

  /** Refuses an index that is not one of the parts. */
  public Shard {
    if (index < 1 || index > parts) {
      throw malformed(index + "/" + parts);
    }
  }

  /** Reads {@code I/K}. */
  public static Shard parse(String text) {
    if (!text.matches("\\d{1,9}/\\d{1,9}")) {
      throw malformed(text);
    }
    int slash = text.indexOf('/');
    return new Shard(
        Integer.parseInt(text.substring(0, slash)), Integer.parseInt(text.substring(slash + 1)));
  }

  /** Returns this shard's blocks of a plan. */
  public BitSet of(Plan plan) {
    return of(new Blocks(plan).count());
  }

  /** As {@link #of(Plan)}, for a plan that has this many blocks. */
  public BitSet of(int blocks) {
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

  /**
   * Returns the one of this many shards that holds a block of a plan: the inverse of {@link
   * #of(Plan)}.
   */
  public static Shard holding(int block, int blocks, int parts) {
    long run = block / runLength(blocks, parts);
    return new Shard(1 + Math.floorMod(run - (mix(run / parts) >>> Integer.SIZE), parts), parts);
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

  private static IllegalArgumentException malformed(String text) {
    return new BadInputException("A shard is I/K with I from 1 to K, such as 2/8, not '%s'.", text);
  }

  @Override
  public String toString() {
    return index + "/" + parts;
  }
}
