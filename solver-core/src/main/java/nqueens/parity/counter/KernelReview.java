package nqueens.parity.counter;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.BiPredicate;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import nqueens.search.Cancellation;
import nqueens.support.Host;

/**
 * Keeps one counter on the faster kernel. Its first choice rests on a prediction, which can be far
 * off, and a race can be lost on a busy machine. So it chooses again whenever the time that it has
 * really taken has doubled, until the vector kernel has won a race or is known not to run.
 */
public final class KernelReview {
  /** A shorter count ends sooner on the scalar kernel, as the JIT takes long over vector code. */
  private static final double MIN_VECTOR_SECONDS = 0.5;

  private static final Duration FIRST_OF_SCALAR = Duration.ofSeconds(3);
  private static final Duration FIRST_OF_VECTOR = Duration.ofSeconds(15);
  private static final Duration LONGEST_RACE = Duration.ofSeconds(10);
  private static final long NEVER = Long.MAX_VALUE;

  /** Polls come some microseconds apart, so not each reads the clock. */
  private static final int POLLS_PER_READING = 16;

  private static volatile boolean vectorWon;

  /**
   * What a review depends on.
   *
   * @param fastest gives the vector kernels, unless they are sure to be slow
   * @param isKnown tells whether this JVM is known to compile vectors
   * @param race tells whether a kernel beats the scalar one within some time
   */
  record Machine(
      Supplier<KernelChoice> fastest,
      Supplier<Boolean> isKnown,
      BiPredicate<KernelChoice, Duration> race,
      LongSupplier clock) {

    static Machine current(long memory) {
      return new Machine(
          () -> KernelChoice.fastest(memory),
          () -> vectorWon || Jvm.current().isKnown(),
          Machine::wins,
          System::nanoTime);
    }

    private static boolean wins(KernelChoice vector, Duration allowed) {
      if (!vectorWon
          && new KernelRace(Host::cpuNanos, System::nanoTime).beatsScalar(vector, allowed)) {
        vectorWon = true;
      }
      return vectorWon;
    }
  }

  private final Machine machine;
  private KernelChoice choice;

  /** The time that the counter has worked at the next review, and so far. */
  private long due;

  private long spent;
  private long lastReading;
  private int polls;

  /** Whether the vector kernel has yet to be tried, and may be taken on trust. */
  private boolean untried;

  private KernelReview(Machine machine, KernelChoice choice, long due) {
    this.machine = machine;
    this.choice = choice;
    this.due = due;
  }

  /** Never changes a choice. */
  public static KernelReview keeping(KernelChoice choice) {
    return new KernelReview(Machine.current(0), choice, NEVER);
  }

  /** Starts with what suits a count of so many predicted seconds. */
  public static KernelReview forCount(double seconds, long memory) {
    return forCount(seconds, KernelChoice.scalar(memory), Machine.current(memory));
  }

  static KernelReview forCount(double seconds, KernelChoice scalar, Machine machine) {
    KernelReview review = new KernelReview(machine, scalar, FIRST_OF_SCALAR.toNanos());
    review.untried = true;
    if (seconds >= MIN_VECTOR_SECONDS && machine.isKnown.get()) {
      review.review();
    }
    return review;
  }

  public KernelChoice choice() {
    return choice;
  }

  /** Does some work. If the kernel changes meanwhile, it cancels the work and starts it again. */
  public long run(Cancellation cancellation, ToLongBiFunction<KernelChoice, Cancellation> work) {
    while (due != NEVER) {
      String running = choice.name();
      lastReading = machine.clock.getAsLong();
      try {
        return work.applyAsLong(choice, () -> cancellation.isRequested() || leaves(running));
      } catch (CancellationException cancelled) {
        if (choice.name().equals(running)) {
          throw cancelled;
        }
      } finally {
        readClock();
      }
    }
    return work.applyAsLong(choice, cancellation);
  }

  private boolean leaves(String running) {
    if (++polls % POLLS_PER_READING == 0 && readClock() >= due) {
      review();
      return !choice.name().equals(running);
    }
    return false;
  }

  private long readClock() {
    long now = machine.clock.getAsLong();
    spent += now - lastReading;
    lastReading = now;
    return spent;
  }

  private void review() {
    KernelChoice fastest = machine.fastest.get();
    Duration allowed = Duration.ofNanos(Math.min(spent / 2, LONGEST_RACE.toNanos()));
    choice = fastest;
    if (fastest.fallbackReason().isPresent()) {
      due = NEVER;
    } else if (untried && machine.isKnown.get()) {
      due = spent + FIRST_OF_VECTOR.toNanos();
    } else if (machine.race.test(fastest, allowed)) {
      due = NEVER;
    } else {
      choice = fastest.fallingBack(" lost a race against it: this JVM seems to emulate vectors");
      due = 2 * spent;
    }
    untried = false;
  }
}
