package nqueens.cli;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.checkpoint.StoredTally;
import nqueens.count.AuditSample;
import nqueens.count.Totals;
import nqueens.count.Work;
import nqueens.plan.Plan;
import nqueens.plan.Target;
import nqueens.search.Seeds;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that pick the records to recount. */
final class AuditSelection {
  private static final Pattern UNITS =
      Pattern.compile("(?:([a-z-]+):)?(\\d{1,18})(?:-(\\d{1,18}))?");

  @Option(
      names = "--units",
      paramLabel = "K",
      description =
          "Recount K random records. The default is as many as take a core about half a minute,"
              + " and at least one.")
  private @Nullable String records;

  @Option(names = "--all", description = "Recount every record that the other options leave.")
  private boolean all;

  @Option(
      names = "--unit",
      paramLabel = "U",
      split = ",",
      description = "Recount the records of these units, such as 17,400-420,half-turn:3.")
  private List<String> units = new ArrayList<>();

  @Option(names = "--host", paramLabel = "NAME", description = "Only records from this host.")
  private @Nullable String host;

  @Option(names = "--kernel", paramLabel = "NAME", description = "Only records from this kernel.")
  private @Nullable String kernel;

  @Option(names = "--seed", paramLabel = "S", description = "Repeat an earlier sample.")
  private long seed = Seeds.fresh();

  private final Map<Target, BitSet> matching = new EnumMap<>(Target.class);
  private final SortedSet<String> hosts = new TreeSet<>();
  private final SortedSet<String> kernels = new TreeSet<>();

  void check() {
    if (records() > 0 && all) {
      throw new IllegalArgumentException("Give --units or --all, not both.");
    }
  }

  long seed() {
    return seed;
  }

  /** Takes note of a stored record. */
  void offer(StoredTally record) {
    hosts.add(record.host());
    kernels.add(record.kernel());
    if ((host == null || host.equals(record.host()))
        && (kernel == null || kernel.equals(record.kernel()))) {
      blocksOf(matching, record.target()).set(record.tally().block());
    }
  }

  /** Returns the blocks to recount. Those with records that disagree are always among them. */
  Work sample(Totals totals, List<StoredTally> conflicts) {
    Work candidates = candidates(totals);
    if (candidates.isEmpty() && (host != null || kernel != null || !units.isEmpty())) {
      throw new IllegalArgumentException(
          "No stored record matches. The hosts are %s and the kernels %s; 'queens status' shows the gaps."
              .formatted(hosts.stream().limit(20).toList(), kernels));
    }
    Work sample;
    if (records != null) {
      sample = AuditSample.ofSize(candidates, records(), seed);
    } else {
      sample = all || !units.isEmpty() ? candidates : AuditSample.ofUsualCost(candidates, seed);
    }
    Map<Target, BitSet> blocks = new EnumMap<>(Target.class);
    sample.parts().forEach(part -> blocks.put(part.plan().id().target(), part.blocks()));
    conflicts.forEach(record -> blocksOf(blocks, record.target()).set(record.tally().block()));
    return work(totals, blocks);
  }

  private Work candidates(Totals totals) {
    if (units.isEmpty()) {
      return work(totals, matching);
    }
    Map<Target, BitSet> named = new EnumMap<>(Target.class);
    units.forEach(text -> addUnits(text, totals, named));
    named.forEach((target, blocks) -> blocks.and(blocksOf(matching, target)));
    return work(totals, named);
  }

  private static void addUnits(String text, Totals totals, Map<Target, BitSet> named) {
    Matcher parts = UNITS.matcher(text);
    String label = parts.matches() && parts.group(1) != null ? parts.group(1) : Target.ALL.label();
    Plan plan =
        totals.count().plans().stream()
            .filter(each -> each.id().target().label().equals(label))
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException("No plan named '" + label + "' is stored."));
    long first = parts.matches() ? Long.parseLong(parts.group(2)) : plan.size();
    long last = parts.matches() && parts.group(3) != null ? Long.parseLong(parts.group(3)) : first;
    if (last < first || last >= plan.size()) {
      throw new IllegalArgumentException(
          "--unit must be a unit or a range within 0-%s, not '%s'."
              .formatted(plan.size() - 1, text));
    }
    blocksOf(named, plan.id().target())
        .set((int) (first / plan.blockSize()), (int) (last / plan.blockSize()) + 1);
  }

  private static Work work(Totals totals, Map<Target, BitSet> blocks) {
    return new Work(
        totals.count().plans().stream()
            .map(plan -> new Work.Part(plan, blocksOf(blocks, plan.id().target())))
            .toList());
  }

  private static BitSet blocksOf(Map<Target, BitSet> blocks, Target target) {
    return blocks.computeIfAbsent(target, unused -> new BitSet());
  }

  private int records() {
    return Numbers.whole("--units", records, Integer.MAX_VALUE, 0);
  }
}
