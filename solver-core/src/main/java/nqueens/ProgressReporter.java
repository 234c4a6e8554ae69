package nqueens;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import nqueens.count.Fault;
import nqueens.count.Report;
import nqueens.count.Runner;

/** Hands what a runner says to the next listener, and then tells the caller of the progress. */
final class ProgressReporter extends ForwardingListener {
  private static final long PAUSE_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final ProgressTracker tracker;
  private final CountListener listener;
  private final Consumer<CountProgress> observer;
  private final Set<String> fallbacks = new HashSet<>();
  private boolean running;
  private long lastNanos;

  ProgressReporter(
      Runner.Listener next,
      ProgressTracker tracker,
      CountListener listener,
      Consumer<CountProgress> observer) {
    super(next);
    this.tracker = tracker;
    this.listener = listener;
    this.observer = observer;
  }

  @Override
  public void accept(Report report) {
    announceOnce();
    super.accept(report);
    tracker.add(report);
    if (!report.fallback().isEmpty() && fallbacks.add(report.fallback())) {
      listener.slowKernel(report.fallback());
    }
    publish();
  }

  @Override
  public void idle() {
    announceOnce();
    super.idle();
  }

  @Override
  public void advanced(double cost) {
    announceOnce();
    if (System.nanoTime() - lastNanos >= PAUSE_NANOS && tracker.advance(cost)) {
      publish();
    }
  }

  @Override
  public void failed(Fault fault) {
    super.failed(fault);
    listener.selfCheckFailed(fault);
  }

  /** The first report comes once tasks run, so an ETA from there leaves out the wait for them. */
  private void announceOnce() {
    if (!running) {
      running = true;
      publish();
    }
  }

  private void publish() {
    lastNanos = System.nanoTime();
    CountProgress progress = tracker.progress();
    listener.progressed(progress);
    observer.accept(progress);
  }
}
