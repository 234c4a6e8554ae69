package nqueens.parity;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import nqueens.parity.counter.KernelChoice;
import nqueens.parity.counter.KernelReview;
import nqueens.parity.counter.Workbench;
import nqueens.plan.TermCounter;
import nqueens.search.Cancellation;

/** Counts the units of a plan on one thread. A unit starts again if the kernel changes. */
final class ParityCounter implements TermCounter {
  private final ParityPlan plan;
  private final KernelReview review;
  private final long spareBytes;
  private Workbench bench;

  ParityCounter(ParityPlan plan, KernelReview review, long spareBytes) {
    this.plan = plan;
    this.review = review;
    this.spareBytes = spareBytes;
    this.bench = new Workbench(plan.board, review.choice(), spareBytes);
  }

  @Override
  public long count(long unit, Claims claims, Cancellation cancellation, DoubleConsumer progress) {
    Attempts attempts = new Attempts(claims, progress);
    return review.run(
        cancellation,
        (choice, polled) ->
            plan.familyOf(unit)
                .count(plan.placeOf(unit), benchFor(choice), attempts, polled, attempts));
  }

  private Workbench benchFor(KernelChoice choice) {
    if (!bench.kernel.name().equals(choice.name())) {
      bench = new Workbench(plan.board, choice, spareBytes);
    }
    return bench;
  }

  @Override
  public String kernel() {
    return review.choice().name();
  }

  @Override
  public Optional<String> fallbackReason() {
    return review.choice().fallbackReason();
  }

  /** Lets all attempts at a unit claim the same terms, and their progress never go back. */
  private static final class Attempts implements Claims, DoubleConsumer {
    private final Claims claims;
    private final DoubleConsumer progress;
    private final Map<Integer, Boolean> answers = new HashMap<>();
    private double furthest;

    Attempts(Claims claims, DoubleConsumer progress) {
      this.claims = claims;
      this.progress = progress;
    }

    @Override
    public boolean claim(int term, int terms) {
      return answers.computeIfAbsent(term, unasked -> claims.claim(term, terms));
    }

    @Override
    public double start() {
      return claims.start();
    }

    @Override
    public void accept(double share) {
      furthest = Math.max(furthest, share);
      progress.accept(furthest);
    }
  }
}
