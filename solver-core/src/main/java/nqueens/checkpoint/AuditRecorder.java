package nqueens.checkpoint;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import nqueens.count.Report;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.count.Tally;

/**
 * Stores an audit's recounts every few seconds, each in the folder of the record that it checks.
 */
public final class AuditRecorder implements Runner.Listener, AutoCloseable {
  private final PlanContents contents;
  private final Shard shard;
  private final Consumer<IOException> onFailure;
  private final Map<Folder, TallyWriter> writers = new HashMap<>();
  private final Map<Folder, List<String>> pending = new HashMap<>();
  private final Set<Folder> failed = new HashSet<>();
  private long lastFlushNanos = System.nanoTime();

  /** A folder that cannot be written is reported once, and left out from then on. */
  public AuditRecorder(Checkpoint audited, Shard shard, Consumer<IOException> onFailure) {
    this.contents = audited.contents();
    this.shard = shard;
    this.onFailure = onFailure;
  }

  @Override
  public void accept(Report report) {
    String key = requireNonNull(contents.plans.get(report.target())).key();
    Instant now = Instant.now();
    for (Tally tally : report.tallies()) {
      Folder folder =
          contents.counted.origins.of(report.target(), tally.block()).orElseThrow().folder();
      pending
          .computeIfAbsent(folder, unused -> new ArrayList<>())
          .add(StoredTally.line(StoredTally.AUDIT, key, report, tally, shard, now));
    }
    idle();
  }

  @Override
  public void idle() {
    if (System.nanoTime() - lastFlushNanos >= Recorder.FLUSH_NANOS) {
      flush();
    }
  }

  /** Stores what is pending. */
  @Override
  public void close() {
    // An interrupt is how a caller stops an audit, and Hadoop would fail the write for it.
    boolean interrupted = Thread.interrupted();
    try {
      flush();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void flush() {
    pending.keySet().removeAll(failed);
    pending.forEach(this::write);
    pending.clear();
    lastFlushNanos = System.nanoTime();
  }

  private void write(Folder folder, List<String> recounts) {
    TallyWriter writer = writers.computeIfAbsent(folder, own -> new TallyWriter(own, Map.of()));
    try {
      writer.write(contents.plans.values().stream().map(StoredPlan::line).toList(), recounts);
      writer.mergeSmallFiles();
    } catch (IOException e) {
      failed.add(folder);
      onFailure.accept(new IOException("Cannot write to the checkpoint folder " + folder, e));
    }
  }
}
