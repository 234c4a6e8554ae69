package nqueens.operation;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import nqueens.CountListener;
import nqueens.checkpoint.Journal;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.Fault;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Task;
import nqueens.count.Work;
import org.jspecify.annotations.Nullable;

/**
 * The loop of every count and audit. It runs work in passes, and while tasks run it keeps the
 * deadline, writes the journal, tries a failing folder again, and tells of the progress.
 */
final class Run implements AutoCloseable {
  private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
  private static final long FLUSH_NANOS = 3 * SECOND;

  /** A folder that the work can do without may be read-only, so it is seldom tried again. */
  private static final long SELDOM_NANOS = 60 * SECOND;

  /** Thrown through a runner, which then stops its tasks. */
  static final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** Some use of a folder that does no harm if it is repeated. */
  @FunctionalInterface
  interface Step {
    void run() throws IOException;
  }

  private final Execution execution;
  private final CountListener listener;
  private final Journal journal;
  private final RunSettings settings;
  private final @Nullable Duration retryFor;
  private final Consumer<IOException> warning;
  private final Set<String> fallbacks = new HashSet<>();
  private @Nullable IOException failure;
  private long failingSinceNanos;
  private long nextFlushNanos = System.nanoTime();

  /**
   * With a time to retry for, a folder that fails for longer ends the run. With none the work goes
   * on without it, after a warning.
   */
  Run(
      Execution execution,
      Journal journal,
      RunSettings settings,
      @Nullable Duration retryFor,
      Consumer<IOException> warning) {
    this.execution = execution;
    this.listener = execution.listener();
    this.journal = journal;
    this.settings = settings;
    this.retryFor = retryFor;
    this.warning = warning;
  }

  /**
   * Runs what is {@code left} of a {@code whole}, and hands each report to a receiver, which adds
   * it to the journal. Returns false if the deadline, or the receiver, left blocks out.
   */
  boolean pass(Snapshot known, Count count, Work whole, Work left, Runner.Listener receiver) {
    double seconds = known.totals(count).predictSeconds(left, settings);
    Pass pass = new Pass(count, new ProgressTracker(whole, left, seconds), receiver);
    listener.started(Results.coverage(known, count), pass.tracker.progress());
    try {
      if (!left.isEmpty()) {
        execution.runner().run(left, settings, pass);
      }
    } catch (Enough expected) {
      return false;
    }
    return !settings.limit().isSet() || pass.tracker.progress().fraction() == 1;
  }

  /** Writes the journal now, and returns why it is not all stored, if it is not. */
  Optional<IOException> flush() {
    attempt(journal::flush);
    return Optional.ofNullable(failure);
  }

  /** Repeats a step until it is done, or for as long as the folder may fail. */
  void repeat(Step step) throws IOException {
    while (!attempt(step) && retryFor != null) {
      try {
        TimeUnit.SECONDS.sleep(1);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("Interrupted while waiting for the checkpoint folder");
      }
    }
  }

  private boolean attempt(Step step) {
    try {
      step.run();
    } catch (IOException e) {
      onFailure(e);
      nextFlushNanos = System.nanoTime() + (retryFor == null ? SELDOM_NANOS : SECOND);
      return false;
    }
    if (failure != null) {
      failure = null;
      listener.folderRecovered();
    }
    return true;
  }

  private void onFailure(IOException latest) {
    boolean isFirst = failure == null;
    failure = latest;
    failingSinceNanos = isFirst ? System.nanoTime() : failingSinceNanos;
    if (retryFor == null) {
      if (isFirst) {
        warning.accept(latest);
      }
      return;
    }
    Duration left = retryFor.minusNanos(System.nanoTime() - failingSinceNanos);
    if (left.isNegative() || left.isZero() || Thread.currentThread().isInterrupted()) {
      throw new UncheckedIOException(latest);
    }
    listener.folderFailed(latest, left);
  }

  /** Stores what is pending, whatever ended the run. */
  @Override
  public void close() throws IOException {
    // An interrupt is how a caller stops a run, and Hadoop would fail the write for it.
    boolean interrupted = Thread.interrupted();
    try {
      if (retryFor == null) {
        attempt(journal::stop);
      } else {
        journal.stop();
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private final class Pass implements Runner.Listener {
    private final Count count;
    private final ProgressTracker tracker;
    private final Runner.Listener receiver;
    private boolean running;
    private long publishedNanos;

    Pass(Count count, ProgressTracker tracker, Runner.Listener receiver) {
      this.count = count;
      this.tracker = tracker;
      this.receiver = receiver;
    }

    /** Past the deadline, reports that wait in a queue are still taken if they hold something. */
    @Override
    public void accept(Report report) {
      if (report.tallies().isEmpty()) {
        idle();
        return;
      }
      announceOnce();
      receiver.accept(report);
      flushIfDue();
      tracker.add(report);
      if (!report.fallback().isEmpty() && fallbacks.add(report.fallback())) {
        listener.slowKernel(report.fallback());
      }
      publish();
    }

    @Override
    public void idle() {
      announceOnce();
      waiting();
    }

    @Override
    public void waiting() {
      if (settings.limit().isOverdue()) {
        throw new Enough();
      }
      flushIfDue();
    }

    @Override
    public void advanced(double cost) {
      announceOnce();
      if (System.nanoTime() - publishedNanos >= SECOND && tracker.advance(cost)) {
        publish();
      }
    }

    @Override
    public void failed(Fault fault) {
      journal.fault(count.plan(fault.target()), fault);
      flushIfDue();
      listener.selfCheckFailed(fault);
    }

    @Override
    public Set<String> hostsToAvoid(Task task) {
      return receiver.hostsToAvoid(task);
    }

    @Override
    public Set<String> distrustedHosts() {
      return journal.distrusted();
    }

    private void flushIfDue() {
      boolean due = journal.isUrgent() || System.nanoTime() - nextFlushNanos >= 0;
      if (due && journal.hasPending() && attempt(journal::flush)) {
        nextFlushNanos = System.nanoTime() + FLUSH_NANOS;
      }
    }

    /** The first report comes once tasks run, so an ETA from there leaves out the wait for them. */
    private void announceOnce() {
      if (!running) {
        running = true;
        publish();
      }
    }

    private void publish() {
      publishedNanos = System.nanoTime();
      execution.publish(tracker.progress());
    }
  }
}
