package nqueens.spark;

import java.util.concurrent.TimeUnit;

/** Says so, now and then, while a session has no executor. */
final class ExecutorWatch {
  static final long NOTICE_SECONDS = 15;

  private final Session session;
  private long lastSeenNanos = System.nanoTime();
  private long noticesGiven;

  ExecutorWatch(Session session) {
    this.session = session;
  }

  void poll() {
    long waited = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - lastSeenNanos);
    if (waited < (noticesGiven + 1) * NOTICE_SECONDS) {
      return;
    }
    if (session.executors() > 0) {
      sawExecutor();
    } else {
      noticesGiven++;
      session.notice(
          "No executor has been granted for "
              + waited
              + " s. Check that the cluster has workers with enough free cores and memory.");
    }
  }

  void sawExecutor() {
    lastSeenNanos = System.nanoTime();
    noticesGiven = 0;
  }
}
