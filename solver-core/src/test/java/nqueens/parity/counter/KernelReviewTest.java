package nqueens.parity.counter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import nqueens.Published;
import nqueens.parity.CountedBy;
import nqueens.parity.ParityPlan;
import nqueens.plan.TermCounter;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.Test;

/** A machine whose clock moves as the work polls, and whose races have set results. */
class KernelReviewTest {
  private static final long MILLISECOND = Duration.ofMillis(1).toNanos();
  private static final KernelChoice SCALAR = KernelChoice.scalar(0);
  private static final KernelChoice VECTOR = KernelChoice.fastest(0);

  private long now;
  private int racesToLose;
  private boolean known = true;
  private KernelChoice fastest = VECTOR;

  /** The second at which each race, and each attempt at some work, began. */
  private final List<String> events = new ArrayList<>();

  private KernelReview review(double predictedSeconds) {
    return KernelReview.forCount(
        predictedSeconds,
        SCALAR,
        new KernelReview.Machine(
            () -> fastest,
            () -> known,
            (kernel, allowed) -> {
              note("race");
              return racesToLose-- <= 0;
            },
            () -> now));
  }

  private void note(String event) {
    events.add(event + " " + Duration.ofNanos(now).toSeconds());
  }

  private void work(KernelReview review, int seconds) {
    review.run(
        Cancellation.NEVER,
        (choice, cancellation) -> {
          note(choice.name().equals("scalar") ? "scalar" : "vector");
          for (int millis = 0; millis < 1000 * seconds; millis++) {
            now += MILLISECOND;
            cancellation.check();
          }
          return 0;
        });
  }

  @Test
  void aShortCountStaysOnTheScalarKernel() {
    work(review(0.1), 2);
    assertThat(events).containsExactly("scalar 0");
  }

  @Test
  void oneLongUnitLeavesItThoughItWasPredictedToBeShort() {
    work(review(0.1), 100);
    assertThat(events).containsExactly("scalar 0", "vector 3", "race 18");
  }

  @Test
  void soDoManyShortUnits() {
    KernelReview review = review(0.1);
    work(review, 2);
    work(review, 2);
    work(review, 2);
    assertThat(events).containsExactly("scalar 0", "scalar 2", "vector 3", "vector 5");
  }

  @Test
  void aLostRaceIsRunAgain() {
    racesToLose = 2;
    KernelReview review = review(1000);
    work(review, 20);
    assertThat(review.choice().fallbackReason()).get().asString().contains("lost a race");
    work(review, 100);
    assertThat(events)
        .containsExactly(
            "vector 0", "race 15", "scalar 15", "race 30", "scalar 35", "race 60", "vector 60");
    assertThat(review.choice().fallbackReason()).isEmpty();
  }

  @Test
  void anUnknownJvmRacesBeforeItUsesVectors() {
    known = false;
    racesToLose = 1;
    work(review(1000), 100);
    assertThat(events).containsExactly("scalar 0", "race 3", "race 6", "vector 6");
  }

  @Test
  void aJvmWithoutVectorsSaysSoAndStartsNothingAgain() {
    fastest = VECTOR.fallingBack(" is missing");
    KernelReview review = review(0.1);
    assertThat(review.choice().fallbackReason()).isEmpty();
    work(review, 100);
    assertThat(events).containsExactly("scalar 0");
    assertThat(review.choice().fallbackReason()).get().asString().contains("is missing");
  }

  @Test
  void aCancelledUnitDoesNotStartAgain() {
    assertThatThrownBy(
            () ->
                review(0.1)
                    .run(
                        () -> true,
                        (choice, cancellation) -> {
                          cancellation.check();
                          return 0;
                        }))
        .isInstanceOf(CancellationException.class);
  }

  /** The clock moves by a second at each reading, so the kernel changes within several units. */
  @Test
  void aUnitThatStartsAgainKeepsItsClaimsAndItsValue() {
    ParityPlan plan = CountedBy.plain(15, CountedBy.rules(10, Long.MAX_VALUE, 32, 64));
    racesToLose = 1;
    KernelReview review =
        KernelReview.forCount(
            0.1,
            SCALAR,
            new KernelReview.Machine(
                () -> VECTOR,
                () -> true,
                (kernel, allowed) -> racesToLose-- <= 0,
                () -> now += 1000 * MILLISECOND));
    TermCounter counter = CountedBy.counter(plan, review);
    long total = 0;
    for (long unit = 0; unit < plan.size(); unit++) {
      List<Integer> asked = new ArrayList<>();
      List<Double> shares = new ArrayList<>();
      total +=
          counter.count(unit, (term, terms) -> asked.add(term), Cancellation.NEVER, shares::add);
      assertThat(asked).doesNotHaveDuplicates();
      assertThat(shares).isSorted();
    }
    assertThat(total).isEqualTo(Published.all(15));
    assertThat(racesToLose).as("one race lost, and one won").isEqualTo(-1);
    assertThat(counter.kernel()).isEqualTo(VECTOR.name());
  }
}
