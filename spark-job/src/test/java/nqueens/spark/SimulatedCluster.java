package nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.count.Count;
import nqueens.count.Helpers;
import nqueens.count.RunSettings;
import nqueens.count.Schedule;
import nqueens.count.Task;
import nqueens.count.Work;
import nqueens.parity.ParityPlan;
import nqueens.parity.lines.Ring;

/**
 * Projects how long a cluster's cores stand idle in a count. It deals the real tasks in the real
 * batches, and has spare cores help within their executor. Each unit takes its predicted time × a
 * log-normal error. All time that one thread alone would not have needed counts as idle.
 */
final class SimulatedCluster {
  /** The driver starts one task after another, and none while it prepares a batch. */
  private static final double LAUNCH_SECONDS = 0.002;

  private static final double BATCH_SECONDS = 1;

  private static final double PATIENCE_SECONDS = 1;

  private static final double SHARED_SLOWDOWN = 1.5;
  private static final double SIGMA = 0.7;

  private record Event(double time, Runnable action) {}

  private static final class Executor {
    private final Deque<Trial.Unit> units = new ArrayDeque<>();
    private int spareCores;

    void addSpareCore() {
      spareCores++;
      units.forEach(Trial.Unit::takeHelpers);
    }
  }

  private final double[] predicted;
  private final List<Task> tasks;
  private final int[] terms;
  private final int cores;

  SimulatedCluster(int size, int cores) {
    Count count = Count.of(Board.plain(size));
    ParityPlan plan = (ParityPlan) count.main();
    predicted =
        LongStream.range(0, plan.size()).mapToDouble(unit -> plan.cost(unit, unit + 1)).toArray();
    this.cores = cores;
    Work work = Work.all(count);
    tasks =
        List.copyOf(
            new Schedule(work, RunSettings.DEFAULT, Math.max(Schedule.ASSUMED_SLOTS, cores)));
    terms =
        plan.families().stream()
            .flatMap(family -> family.runs().stream())
            .mapToInt(
                runs ->
                    runs.stream()
                        .mapToInt(run -> run instanceof Ring ring ? ring.length() : 1)
                        .sum())
            .toArray();
  }

  /** Returns the idle shares of some counts. Executors of one core have no help. */
  DoubleSummaryStatistics idleShares(int coresPerExecutor, int counts) {
    return LongStream.range(0, counts)
        .mapToDouble(seed -> idleShare(coresPerExecutor, seed))
        .summaryStatistics();
  }

  private double idleShare(int coresPerExecutor, long seed) {
    Trial unhelped = new Trial(seed, Double.POSITIVE_INFINITY);
    unhelped.run(coresPerExecutor);
    return new Trial(seed, unhelped.lastStart).run(coresPerExecutor);
  }

  private final class Trial {
    private final PriorityQueue<Event> events =
        new PriorityQueue<>(Comparator.comparingDouble(Event::time));
    private final double[] seconds = new double[terms.length];
    private final Deque<Executor> freeSlots = new ArrayDeque<>();
    private final double helpFrom;
    private double now;
    private double lastStart;
    private double driverFreeAt;
    private double lastEnd;
    private int submitted;
    private int started;
    private int ended;

    /** No core is spare before the last task starts, so until then terms are taken in one step. */
    Trial(long seed, double helpFrom) {
      this.helpFrom = helpFrom;
      Random random = new Random(seed);
      Arrays.setAll(seconds, unit -> predicted[unit] * Math.exp(SIGMA * random.nextGaussian()));
    }

    double run(int coresPerExecutor) {
      List<Executor> executors =
          Stream.generate(Executor::new).limit(cores / coresPerExecutor).toList();
      IntStream.range(0, cores)
          .forEach(slot -> freeSlots.add(executors.get(slot % executors.size())));
      deal();
      while (!events.isEmpty()) {
        now = events.element().time();
        events.remove().action().run();
      }
      assertThat(ended).isEqualTo(tasks.size());
      return 1 - Arrays.stream(seconds).sum() / cores / lastEnd;
    }

    private void deal() {
      driverFreeAt = Math.max(now, driverFreeAt);
      while (submitted < tasks.size() && SparkRunner.needsBatch(submitted - ended, cores)) {
        submitted = Math.min(tasks.size(), submitted + SparkRunner.BATCH);
        driverFreeAt += BATCH_SECONDS;
      }
      while (!freeSlots.isEmpty() && started < submitted) {
        Executor executor = freeSlots.remove();
        Iterator<Integer> units = unitsOf(tasks.get(started++));
        driverFreeAt += LAUNCH_SECONDS;
        lastStart = now;
        events.add(new Event(driverFreeAt, () -> nextUnit(executor, units)));
      }
      while (!freeSlots.isEmpty() && started == tasks.size()) {
        Executor executor = freeSlots.remove();
        after(PATIENCE_SECONDS, executor::addSpareCore);
      }
    }

    private void nextUnit(Executor executor, Iterator<Integer> units) {
      if (units.hasNext()) {
        new Unit(units.next(), executor, () -> nextUnit(executor, units)).nextTerm(true);
      } else {
        ended++;
        lastEnd = now;
        freeSlots.add(executor);
        deal();
      }
    }

    private void after(double wait, Runnable action) {
      events.add(new Event(now + wait, action));
    }

    private final class Unit {
      private final Executor executor;
      private final Runnable whenDone;
      private final double predictedSeconds;
      private final double termSeconds;
      private int termsLeft;
      private int threads = 1;

      Unit(int unit, Executor executor, Runnable whenDone) {
        this.executor = executor;
        this.whenDone = whenDone;
        predictedSeconds = predicted[unit];
        termsLeft = terms[unit];
        termSeconds = seconds[unit] / termsLeft;
        // The newest unit asks first, which is the worst order.
        executor.units.push(this);
      }

      void nextTerm(boolean own) {
        if (termsLeft > 0) {
          int taken = (int) Math.max(1, Math.min(termsLeft, (helpFrom - now) / termSeconds));
          termsLeft -= taken;
          takeHelpers();
          after(taken * termSeconds * (threads > 1 ? SHARED_SLOWDOWN : 1), () -> nextTerm(own));
          return;
        }
        if (!own) {
          executor.addSpareCore();
        }
        if (--threads == 0) {
          executor.units.remove(this);
          whenDone.run();
        }
      }

      void takeHelpers() {
        while (executor.spareCores > 0
            && Helpers.isWorthAnother(termsLeft, threads, termSeconds, predictedSeconds)) {
          executor.spareCores--;
          threads++;
          termsLeft--;
          double start = Helpers.START_SHARE * predictedSeconds;
          after(start + termSeconds * SHARED_SLOWDOWN, () -> nextTerm(false));
        }
      }
    }
  }

  private static Iterator<Integer> unitsOf(Task task) {
    return task.ranges().stream()
        .flatMapToInt(range -> IntStream.range(range.from(), range.to()))
        .iterator();
  }

  /** Prints the manual's table: the least, the mean and the most of 20 counts. */
  public static void main(String[] args) {
    for (int cores : new int[] {1024, 10_240}) {
      SimulatedCluster cluster = new SimulatedCluster(28, cores);
      for (int each : new int[] {1, 4, 8, 16, 32, 64}) {
        System.out.println(
            cores + " cores, " + each + " to an executor: " + cluster.idleShares(each, 20));
      }
    }
  }
}
