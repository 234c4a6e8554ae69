package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.Published;
import nqueens.board.Board;
import nqueens.parity.ParityEngine;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.Target;
import nqueens.plan.TermCounter;
import nqueens.plan.TermCounter.Claims;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SharedUnitTest {
  private static final int TERMS = 40;

  private final SpareCores cores = new SpareCores(Duration.ZERO);

  @Property(tries = 60, seed = "1")
  void anyDealOfItsTermsAddsUpToTheUnit(
      @ForAll long seed, @ForAll @IntRange(min = 12, max = 17) int size) {
    Random random = new Random(seed);
    List<Integer> versions = ParityEngine.versions();
    Plan plan = ParityEngine.plan(Board.plain(size), versions.get(random.nextInt(versions.size())));
    long unit = random.nextLong(plan.size());
    long sum = 0;
    for (int thread = 0; thread < 3; thread++) {
      int self = thread;
      double start = random.nextDouble();
      Claims claims =
          new Claims() {
            @Override
            public boolean claim(int term, int terms) {
              return new Random(seed + term * 7919L).nextInt(3) == self;
            }

            @Override
            public double start() {
              return start;
            }
          };
      // The order of a unit's terms depends on the memory.
      CounterSettings settings = new CounterSettings(plan.minimumMemory() << (2 * thread), false);
      sum +=
          ((TermCounter) plan.counter(settings))
              .count(unit, claims, Cancellation.NEVER, share -> {});
    }
    UnitCounter alone = plan.counter(new CounterSettings(1 << 28, false));
    assertThat(sum).isEqualTo(alone.count(unit, Cancellation.NEVER));
  }

  @Test
  void aCountWithHelpersIsExact() {
    Count count = Count.of(Board.plain(17));
    Totals totals = new Totals(count, any -> new Ledger());
    Heap heap = new Heap(1L << 30, 4, Heap.Owner.JAVA);
    // The scalar kernel takes longer than was predicted, which makes help worth its start.
    RunSettings scalar = new RunSettings(RunSettings.Counter.SCALAR, 0, false);
    Workshop workshop = new Workshop(List.of(count.main()), scalar, heap, cores);
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long threadsBefore = threads.getTotalStartedThreadCount();
    spare(4);
    for (Task task : new Schedule(totals.missing(Shard.WHOLE), RunSettings.DEFAULT, 1)) {
      totals.ledger(Target.ALL).add(workshop.run(task, Cancellation.NEVER, cost -> {}));
    }
    assertThat(totals.all()).contains(BigInteger.valueOf(Published.all(17)));
    assertThat(threads.getTotalStartedThreadCount() - threadsBefore)
        .as("helpers")
        .isGreaterThan(10);
  }

  @Test
  void aSpareCoreTakesTermsAndItsTimeIsCounted() {
    spare(1);
    Semaphore helped = new Semaphore(0);
    SharedUnit.Helper helper =
        (claims, cancellation) -> {
          long value = sumOfClaimed(claims);
          helped.release();
          return new SharedUnit.Sum(value, 7);
        };
    SharedUnit.Sum sum =
        new SharedUnit(cores, helper, Cancellation.NEVER, 0)
            .count(
                (claims, polled) -> {
                  assertThat(claims.claim(TERMS - 1, TERMS)).isTrue();
                  helped.acquireUninterruptibly();
                  assertThat(sumOfClaimed(claims)).as("what the helper left").isZero();
                  return 1L << (TERMS - 1);
                });
    assertThat(sum).isEqualTo(new SharedUnit.Sum((1L << TERMS) - 1, 7));
  }

  @Test
  void helpComesInTheMiddleOfALongTerm() {
    Semaphore helped = new Semaphore(0);
    SharedUnit.Helper helper =
        (claims, cancellation) -> {
          helped.release();
          return new SharedUnit.Sum(sumOfClaimed(claims), 0);
        };
    SharedUnit.Sum sum =
        new SharedUnit(cores, helper, Cancellation.NEVER, 0)
            .count(
                (claims, polled) -> {
                  claims.claim(0, TERMS);
                  spare(1);
                  polled.check();
                  helped.acquireUninterruptibly();
                  return 1;
                });
    assertThat(sum.value()).isEqualTo((1L << TERMS) - 1);
  }

  @Test
  void aHelperThatFailsFailsTheTask() {
    spare(1);
    SharedUnit.Helper failing =
        (claims, cancellation) -> {
          throw new ArithmeticException("in the helper");
        };
    SharedUnit unit = new SharedUnit(cores, failing, Cancellation.NEVER, 0);
    assertThatThrownBy(() -> unit.count((claims, polled) -> sumOfClaimed(claims)))
        .hasMessage("in the helper");
  }

  @Test
  void onlyCoresThatTasksHaveUsedAreLentAndATaskGetsItsCoreBack() throws Exception {
    long now = System.nanoTime();
    cores.startTask();
    assertThat(cores.borrow(now)).isFalse();
    spare(1);
    assertThat(cores.borrow(now)).isTrue();
    assertThat(cores.borrow(now)).isFalse();

    Thread task = new Thread(cores::startTask);
    task.start();
    while (task.getState() != Thread.State.WAITING) {
      Thread.onSpinWait();
    }
    assertThat(cores.isWantedBack()).isTrue();
    cores.giveBack();
    task.join();
    assertThat(cores.borrow(now)).isFalse();
  }

  @Test
  void aCoreBetweenTwoTasksIsNotLent() {
    SpareCores patient = new SpareCores(Duration.ofHours(1));
    patient.startTask();
    patient.endTask();
    assertThat(patient.borrow(System.nanoTime() - Duration.ofDays(1).toNanos())).isFalse();
  }

  private void spare(int count) {
    IntStream.range(0, count).forEach(task -> cores.startTask());
    IntStream.range(0, count).forEach(task -> cores.endTask());
  }

  private static long sumOfClaimed(Claims claims) {
    return IntStream.range(0, TERMS)
        .filter(term -> claims.claim(term, TERMS))
        .mapToLong(term -> 1L << term)
        .sum();
  }
}
