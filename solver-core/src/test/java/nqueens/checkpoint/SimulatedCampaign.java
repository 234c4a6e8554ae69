package nqueens.checkpoint;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import nqueens.checkpoint.StoredTally.Kind;
import nqueens.count.Blocks;
import nqueens.count.Shard;
import nqueens.plan.Plan;

/**
 * Writes the folders of made-up runs of a real plan, each under a folder that is named for its
 * host.
 */
public final class SimulatedCampaign {
  private final Path parent;
  private final Plan plan;
  private final StoredPlan stored;
  private final Instant now;
  private final SplittableRandom random = new SplittableRandom(1);

  public SimulatedCampaign(Path parent, Plan plan, Instant now) {
    this.parent = parent;
    this.plan = plan;
    this.now = now;
    stored = StoredPlan.of(plan);
  }

  /** A run that is yet to be written. By default it counts all of its shard, and ends just now. */
  public final class Run {
    private final Shard shard;
    private final String host;
    private final List<String> headers = new ArrayList<>(List.of(stored.line()));
    private double share = 1;
    private double speed = 1;
    private double audited;
    private Instant end = now;

    private Run(Shard shard, String host) {
      this.shard = shard;
      this.host = host;
    }

    /** Stores only this share of the shard's blocks. */
    public Run upTo(double part) {
      share = part;
      return this;
    }

    public Run silentFor(Duration time) {
      end = now.minus(time);
      return this;
    }

    public Run speed(double predictedOverReal) {
      speed = predictedOverReal;
      return this;
    }

    public Run audited(double part) {
      audited = part;
      return this;
    }

    public Run distrusted() {
      headers.add(new Entry.Distrust(host, Offence.FAULT).line());
      return this;
    }

    /** Writes it as if it had this many cores. */
    public void write(int cores) throws IOException {
      Blocks blocks = new Blocks(plan);
      int[] own = shard.of(plan).stream().toArray();
      List<String> lines = new ArrayList<>();
      double millis = end.toEpochMilli();
      for (int at = (int) (share * own.length) - 1; at >= 0; at--) {
        long micros = (long) (1e6 * blocks.cost(own[at]) / speed);
        lines.add(line(own[at], micros, (long) millis, Kind.RECORD, host));
        if (random.nextDouble() < audited) {
          lines.add(line(own[at], micros, (long) millis, Kind.AUDIT, "auditor"));
        }
        millis -= micros / 1e3 / cores;
      }
      boolean second = plan.id().isDoubleCheck();
      headers.add(
          new Entry.Event(false, shard, Instant.ofEpochMilli((long) millis), second).line());
      Path folder = parent.resolve(host).resolve(shard.toString().replaceAll("[/:]", "-"));
      new TallyWriter(Folder.of(folder)).write(headers, lines);
    }

    private String line(int block, long micros, long millis, Kind kind, String by) {
      String kernel = speed > 1 ? "vector-512" : speed > 0.5 ? "vector-256" : "scalar";
      StoredTally.Origin origin =
          new StoredTally.Origin(stored, kind, "1.0.0", kernel, by, "", Optional.of(shard), "", "");
      return new StoredTally(block, 0, micros, millis, origin).line();
    }
  }

  public Run run(String shard, String host) {
    return new Run(Shard.parse(shard), host);
  }
}
