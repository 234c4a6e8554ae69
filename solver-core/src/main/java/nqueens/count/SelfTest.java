package nqueens.count;

import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import nqueens.parity.KnownUnit;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.search.Ranges;
import nqueens.search.TaskPool;
import nqueens.support.Host;
import nqueens.support.Labels;
import nqueens.support.SelfCheckException;
import org.apache.commons.statistics.descriptive.Median;

/**
 * Tests a machine by counting, round after round, a few units whose values are known and which take
 * the code paths of N = 28 and 29.
 *
 * <pre>{@code
 * SelfTest test = new SelfTest(Duration.ofMinutes(10), false);
 * boolean sound = test.run(4, Cancellation.NEVER).stream().allMatch(SlotResult::passed);
 * }</pre>
 *
 * @param time how long to start new rounds. One round always runs
 * @param scalar whether to keep from using vector instructions
 */
public record SelfTest(Duration time, boolean scalar) implements Serializable {
  /** The bytes of heap that each thread or task slot needs. */
  public static final long MEMORY = 2 * KnownUnit.MEMORY;

  /**
   * Runs on this many threads at once.
   *
   * @throws HeapTooSmallException if they would lack memory
   */
  public List<SlotResult> run(int threads, Cancellation cancellation) {
    Ranges.atLeast("threads", threads, 1);
    Heap.here(threads, Heap.Owner.JAVA).require(MEMORY);
    List<SlotResult> results = new ArrayList<>();
    try (TaskPool<SlotResult> pool = new TaskPool<>(threads)) {
      for (int thread = 0; thread < threads; thread++) {
        pool.submit(this::runHere);
      }
      pool.drain(cancellation, results::add);
    }
    return results;
  }

  /** Runs on the calling thread. */
  public SlotResult runHere(Cancellation cancellation) {
    return runHere(unit -> unit.counter(scalar), cancellation);
  }

  SlotResult runHere(Function<KnownUnit, UnitCounter> counters, Cancellation cancellation) {
    long start = System.nanoTime();
    Map<KnownUnit, DoubleStream.Builder> seconds = new EnumMap<>(KnownUnit.class);
    String kernel = "";
    int rounds = 0;
    do {
      for (KnownUnit unit : KnownUnit.values()) {
        // A new counter lists and tiles again, as one does for each unit of a large board.
        UnitCounter counter = counters.apply(unit);
        kernel = counter.kernel();
        long before = System.nanoTime();
        String failure = check(unit, counter, cancellation);
        if (!failure.isEmpty()) {
          return new SlotResult(Host.NAME, kernel, rounds, 0, failure);
        }
        seconds
            .computeIfAbsent(unit, unused -> DoubleStream.builder())
            .add((System.nanoTime() - before) / 1e9);
      }
      rounds++;
    } while (Duration.ofNanos(System.nanoTime() - start).compareTo(time) < 0);
    double round =
        seconds.values().stream()
            .mapToDouble(times -> Median.withDefaults().evaluate(times.build().toArray()))
            .sum();
    return new SlotResult(Host.NAME, kernel, rounds, 60 / round, "");
  }

  private static String check(KnownUnit unit, UnitCounter counter, Cancellation cancellation) {
    try {
      long value = counter.count(0, cancellation);
      return value == unit.value()
          ? ""
          : "%s came out as %s, not %s".formatted(Labels.of(unit), value, unit.value());
    } catch (SelfCheckException | ArithmeticException | IndexOutOfBoundsException e) {
      return Labels.of(unit) + " failed: " + e.getMessage();
    }
  }
}
