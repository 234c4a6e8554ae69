package nqueens.checkpoint;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import nqueens.count.Count;
import nqueens.count.Fault;
import nqueens.count.Report;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.plan.Target;
import org.jspecify.annotations.Nullable;

/** Stores the reports of a run, in a new file every few seconds. */
public final class Recorder implements Runner.Listener, AutoCloseable {
  static final long FLUSH_NANOS = TimeUnit.SECONDS.toNanos(3);

  private final Folder folder;
  private final TallyWriter writer;
  private final Shard shard;
  private final boolean doubleCheck;
  private final List<String> headers = new ArrayList<>();
  private final Map<Target, String> planKeys = new EnumMap<>(Target.class);
  private final List<String> pending = new ArrayList<>();
  private long lastFlushNanos = System.nanoTime() - FLUSH_NANOS;

  /** A first file that says only that this run has started, as each later file will too. */
  private @Nullable String startNotice;

  private Recorder(
      Folder folder, Map<String, Integer> intactFiles, Shard shard, boolean doubleCheck) {
    this.doubleCheck = doubleCheck;
    this.folder = folder;
    this.shard = shard;
    writer = new TallyWriter(folder, intactFiles);
  }

  /**
   * Starts to store a count in a folder that has just been read. It writes a file at once, so a
   * folder that cannot be written is found before any counting.
   *
   * @throws IllegalArgumentException if a driver with another count took the folder meanwhile
   */
  public static Recorder open(Folder folder, Checkpoint stored, Count count) throws IOException {
    return open(folder, stored, count, Shard.WHOLE);
  }

  /** As {@link #open(Folder, Checkpoint, Count)}, for a run of one shard. */
  public static Recorder open(Folder folder, Checkpoint stored, Count count, Shard shard)
      throws IOException {
    Recorder recorder =
        new Recorder(folder, stored.reader().intactFiles, shard, count.main().id().isDoubleCheck());
    List<StoredPlan> plans = count.plans().stream().map(StoredPlan::of).toList();
    for (StoredPlan plan : plans) {
      recorder.headers.add(plan.line());
      recorder.planKeys.put(plan.id().target(), plan.key());
    }
    recorder.headers.add(new RunEvent(false, shard, Instant.now(), recorder.doubleCheck).line());
    String opening;
    try {
      opening = recorder.writer.write(recorder.headers, List.of());
    } catch (IOException e) {
      throw recorder.failure(e);
    }
    if (plans.stream().allMatch(stored::holds)) {
      recorder.startNotice = opening;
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
    String tag = doubleCheck ? StoredTally.DOUBLE_CHECK : report.target().label();
    Instant now = Instant.now();
    report
        .tallies()
        .forEach(tally -> pending.add(StoredTally.line(tag, key, report, tally, shard, now)));
  }

  @Override
  public void failed(Fault fault) {
    pending.add(FaultLine.of(Objects.requireNonNull(planKeys.get(fault.target())), fault));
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

  /** Stores what is pending, and that the run has stopped. */
  @Override
  public void close() throws IOException {
    // An interrupt is how a caller stops a count, and Hadoop would fail the write for it.
    boolean interrupted = Thread.interrupted();
    headers.add(new RunEvent(true, shard, Instant.now(), doubleCheck).line());
    try {
      if (pending.isEmpty()) {
        storeStopAlone();
      }
      flush();
    } finally {
      deleteStartNotice();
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
      writer.write(headers, pending);
      pending.clear();
      deleteStartNotice();
      writer.mergeSmallFiles();
    } catch (IOException e) {
      throw failure(e);
    }
    lastFlushNanos = System.nanoTime();
  }

  private void storeStopAlone() {
    try {
      writer.write(headers, List.of());
    } catch (IOException harmless) {
      // Every record is stored, and readers take the silence for a stop.
    }
  }

  private void deleteStartNotice() {
    try {
      if (startNotice != null) {
        folder.delete(startNotice);
        startNotice = null;
      }
    } catch (IOException harmless) {
      // It is an intact file, so it may stay.
    }
  }

  private IOException failure(IOException cause) {
    return new IOException("Cannot write to the checkpoint folder " + folder, cause);
  }
}
