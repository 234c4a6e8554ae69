package nqueens.count;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.ToLongBiFunction;
import nqueens.plan.TermCounter.Claims;
import nqueens.search.Cancellation;
import nqueens.search.TaskPool;

/**
 * One unit, which a task counts with the help of any {@link SpareCores}.
 *
 * <p>Invariant: each term is claimed by one thread, and the task asks for every term. So the sums
 * add up to the unit, whenever helpers come and go. If a helper fails, so does the task.
 */
final class SharedUnit {

  /** Steps of this share of the terms keep any number of helpers about evenly apart. */
  private static final double GOLDEN_SECTION = 0.618034;

  private static final long LOOK_NANOS = 100_000_000;

  /**
   * What some threads counted.
   *
   * @param helperNanos the time of those that were not the task's own
   */
  record Sum(long value, long helperNanos) {}

  /** Counts, on a helper's thread and with a counter of its own, the terms that it can claim. */
  @FunctionalInterface
  interface Helper {
    Sum count(Claims claims, Cancellation cancellation);
  }

  private final SpareCores cores;
  private final Helper helper;
  private final Cancellation cancellation;
  private final double predictedSeconds;
  private final long startNanos = System.nanoTime();
  private final BitSet claimed = new BitSet();
  private final List<FutureTask<Sum>> helpers = new ArrayList<>();
  private int terms;
  private int ownTerms;
  private int helpersWithNoTerm;
  private long nextLookNanos = startNanos;
  private volatile boolean ended;

  SharedUnit(SpareCores cores, Helper helper, Cancellation cancellation, double predictedSeconds) {
    this.cores = cores;
    this.helper = helper;
    this.cancellation = cancellation;
    this.predictedSeconds = predictedSeconds;
  }

  /** Runs the task's own counter, and adds what the helpers have counted. */
  Sum count(ToLongBiFunction<Claims, Cancellation> own) {
    try {
      long value = own.applyAsLong(this::claimForTask, this::pollForTask);
      long nanos = 0;
      for (FutureTask<Sum> running : helpers) {
        Sum sum = await(running);
        value = Math.addExact(value, sum.value());
        nanos += sum.helperNanos();
      }
      return new Sum(value, nanos);
    } finally {
      ended = true;
    }
  }

  private boolean claimForTask(int term, int allTerms) {
    terms = allTerms;
    boolean taken = claim(term);
    if (taken) {
      ownTerms++;
      takeHelpers();
    }
    return taken;
  }

  /** A term can take minutes, so the task also looks for help when its counter polls. */
  private boolean pollForTask() {
    if (cores.anySpare() && System.nanoTime() - nextLookNanos >= 0) {
      nextLookNanos = System.nanoTime() + LOOK_NANOS;
      takeHelpers();
    }
    return cancellation.isRequested();
  }

  private synchronized boolean claim(int term) {
    boolean free = !claimed.get(term);
    claimed.set(term);
    return free;
  }

  private synchronized void takeHelpers() {
    while (cores.anySpare() && isWorthAnotherHelper() && cores.borrow(startNanos)) {
      startHelper();
    }
  }

  private boolean isWorthAnotherHelper() {
    int threads = 1 + (int) helpers.stream().filter(running -> !running.isDone()).count();
    double termSeconds = (System.nanoTime() - startNanos) / 1e9 / Math.max(1, ownTerms);
    int termsLeft = terms - claimed.cardinality() - helpersWithNoTerm;
    return Helpers.isWorthAnother(termsLeft, threads, termSeconds, predictedSeconds);
  }

  private void startHelper() {
    Claims claims = new HelperClaims((helpers.size() + 1) * GOLDEN_SECTION % 1);
    FutureTask<Sum> running =
        new FutureTask<>(
            () -> {
              try {
                return helper.count(claims, () -> ended || cancellation.isRequested());
              } finally {
                cores.giveBack();
              }
            });
    helpers.add(running);
    helpersWithNoTerm++;
    Thread thread = new Thread(running, "queens-helper");
    thread.setDaemon(true);
    thread.start();
  }

  private static Sum await(FutureTask<Sum> running) {
    try {
      return running.get();
    } catch (InterruptedException | ExecutionException e) {
      throw TaskPool.failureOfWait(e);
    }
  }

  /** A helper leaves the rest to the others as soon as a task wants its core. */
  private final class HelperClaims implements Claims {
    private final double start;
    private boolean asked;
    private boolean leaving;

    HelperClaims(double start) {
      this.start = start;
    }

    @Override
    public boolean claim(int term, int terms) {
      leaving = leaving || cores.isWantedBack();
      synchronized (SharedUnit.this) {
        helpersWithNoTerm -= asked ? 0 : 1;
        asked = true;
        return !leaving && SharedUnit.this.claim(term);
      }
    }

    @Override
    public double start() {
      return start;
    }
  }
}
