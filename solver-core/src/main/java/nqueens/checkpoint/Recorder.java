package nqueens.checkpoint;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import nqueens.count.Count;
import nqueens.count.Report;
import nqueens.count.Runner;
import nqueens.plan.Target;

/** Stores the reports of a run, in a new file every few seconds. */
public final class Recorder implements Runner.Listener, AutoCloseable {
  private static final long FLUSH_NANOS = TimeUnit.SECONDS.toNanos(3);

  private final Folder folder;
  private final TallyWriter writer;
  private final List<String> planLines = new ArrayList<>();
  private final Map<Target, String> planKeys = new EnumMap<>(Target.class);
  private final List<String> pending = new ArrayList<>();
  private long lastFlushNanos = System.nanoTime() - FLUSH_NANOS;

  private Recorder(Folder folder, Map<String, Integer> intactFiles) {
    this.folder = folder;
    writer = new TallyWriter(folder, intactFiles);
  }

  /**
   * Starts to store a count in a folder that has just been read. It writes a file at once, so a
   * folder that cannot be written is found before any counting.
   *
   * @throws IllegalArgumentException if a driver with another count took the folder meanwhile
   */
  public static Recorder open(Folder folder, Checkpoint stored, Count count) throws IOException {
    Recorder recorder = new Recorder(folder, stored.intactFiles());
    List<StoredPlan> plans = count.plans().stream().map(StoredPlan::of).toList();
    for (StoredPlan plan : plans) {
      recorder.planLines.add(plan.line());
      recorder.planKeys.put(plan.id().target(), plan.key());
    }
    String opening;
    try {
      opening = recorder.writer.write(recorder.planLines, List.of());
    } catch (IOException e) {
      throw recorder.failure(e);
    }
    if (plans.stream().allMatch(stored::holds)) {
      folder.delete(opening);
    } else if (stored.mainPlan().isEmpty()) {
      try {
        Checkpoint.read(List.of(folder));
      } catch (IllegalArgumentException taken) {
        folder.delete(opening);
        throw taken;
      }
    }
    return recorder;
  }

  @Override
  public void accept(Report report) {
    add(report);
    idle();
  }

  /** Keeps a report for the next write. */
  public void add(Report report) {
    String key = Objects.requireNonNull(planKeys.get(report.target()));
    report.tallies().forEach(tally -> pending.add(StoredTally.line(key, report, tally)));
  }

  @Override
  public void idle() {
    if (System.nanoTime() - lastFlushNanos >= FLUSH_NANOS) {
      try {
        flush();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Stores what is pending. */
  @Override
  public void close() throws IOException {
    // An interrupt is how a caller stops a count, and Hadoop would fail the write for it.
    boolean interrupted = Thread.interrupted();
    try {
      flush();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Stores what is pending now. If that fails, it stays pending. */
  public void flush() throws IOException {
    if (pending.isEmpty()) {
      return;
    }
    try {
      writer.write(planLines, pending);
      pending.clear();
      writer.mergeSmallFiles();
    } catch (IOException e) {
      throw failure(e);
    }
    lastFlushNanos = System.nanoTime();
  }

  private IOException failure(IOException cause) {
    return new IOException("Cannot write to the checkpoint folder " + folder, cause);
  }
}
