package nqueens.count;

import java.time.Duration;
import nqueens.search.TaskPool;

/**
 * The cores of this JVM that a count's tasks have used, and for which no task has come for a while.
 * That happens at the end of a count. A task that does come gets its core back, so there are never
 * more threads at work, nor more tables, than there were tasks at once.
 */
final class SpareCores {
  /** Far longer than the wait for a next task, and than the start of a helper. */
  static final Duration PATIENCE = Duration.ofSeconds(1);

  private final long patienceNanos;
  private int cores;
  private int tasks;
  private int lent;
  private long lastFullNanos;
  private volatile boolean anySpare;

  SpareCores(Duration patience) {
    patienceNanos = patience.toNanos();
  }

  /** Takes a core for a task. If all are in use, it waits for a helper to end its term. */
  synchronized void startTask() {
    tasks++;
    cores = Math.max(cores, tasks);
    changed();
    try {
      while (isWantedBack()) {
        wait();
      }
    } catch (InterruptedException e) {
      tasks--;
      changed();
      throw TaskPool.failureOfWait(e);
    }
  }

  synchronized void endTask() {
    if (tasks-- == cores) {
      lastFullNanos = System.nanoTime();
    }
    changed();
  }

  /** Takes no lock, so a counter may ask as often as it likes. */
  boolean anySpare() {
    return anySpare;
  }

  /** Lends a core, if one is spare, to help with a unit that has run since this time. */
  synchronized boolean borrow(long unitStartNanos) {
    long now = System.nanoTime();
    if (!anySpare || Math.min(now - lastFullNanos, now - unitStartNanos) < patienceNanos) {
      return false;
    }
    lent++;
    changed();
    return true;
  }

  synchronized boolean isWantedBack() {
    return tasks + lent > cores;
  }

  synchronized void giveBack() {
    lent--;
    changed();
  }

  private synchronized void changed() {
    anySpare = tasks + lent < cores;
    notifyAll();
  }
}
