package nqueens.count;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;

/** Random blocks to recount. Each has the same chance, whatever its cost. */
public final class AuditSample {
  private static final double USUAL_SECONDS = 30;
  private static final RunSettings AUDIT = new RunSettings(RunSettings.Counter.AUDITOR, 0, false);

  private AuditSample() {}

  /** Returns this many blocks of some work, or all of them if it has no more. */
  public static Work ofSize(Work work, long size, long seed) {
    UniformRandomProvider random = Seeds.stream(seed);
    long left = blocks(work);
    long wanted = size;
    List<Work.Part> parts = new ArrayList<>();
    for (Work.Part part : work.parts()) {
      BitSet taken = new BitSet();
      BitSet from = part.blocks();
      for (int block = from.nextSetBit(0); block >= 0; block = from.nextSetBit(block + 1)) {
        if (random.nextLong(left--) < wanted) {
          taken.set(block);
          wanted--;
        }
      }
      parts.add(new Work.Part(part.plan(), taken));
    }
    return new Work(parts);
  }

  /** Returns as many blocks as take one core about half a minute, and at least one. */
  public static Work ofUsualCost(Work work, long seed) {
    double size = USUAL_SECONDS / work.cost(AUDIT) * (double) blocks(work);
    return ofSize(work, Math.max(1, (long) size), seed);
  }

  private static long blocks(Work work) {
    return work.parts().stream().mapToLong(part -> part.blocks().cardinality()).sum();
  }
}
