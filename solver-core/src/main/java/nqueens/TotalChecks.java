package nqueens;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nqueens.board.Board;
import nqueens.board.Symmetry;
import nqueens.checkpoint.Checkpoint;
import nqueens.count.Totals;
import nqueens.internal.input.WrongTotalException;
import nqueens.internal.operation.ParityUnits;
import nqueens.internal.published.PublishedCounts;
import nqueens.internal.text.HumanUnits;
import nqueens.plan.Target;

/** Checks each total that is complete against all that is known of it. */
final class TotalChecks {
  private final Totals totals;
  private final Board board;

  private TotalChecks(Totals totals) {
    this.totals = totals;
    board = totals.count().board();
  }

  /**
   * Runs the checks that apply to the totals, and to all else that their folders hold. The
   * strongest on the main total comes first.
   */
  static List<TotalCheck> of(Totals totals, Checkpoint stored) {
    return new TotalChecks(totals).all(stored);
  }

  /** Throws if a check has failed. */
  static void require(List<TotalCheck> checks) {
    List<String> failures =
        checks.stream().filter(check -> !check.passed()).map(TotalCheck::finding).toList();
    if (!failures.isEmpty()) {
      throw new WrongTotalException(
          "CONTRADICTED, so no total is given: " + String.join("; ", failures) + ".");
    }
  }

  private List<TotalCheck> all(Checkpoint stored) {
    List<TotalCheck> checks = new ArrayList<>();
    published(Target.ALL).ifPresent(checks::add);
    checks.addAll(PlanComparison.of(stored));
    totals.all().flatMap(this::symmetry).ifPresent(checks::add);
    ParityUnits.of(totals).flatMap(TotalChecks::weights).ifPresent(checks::add);
    published(Target.HALF_TURN).ifPresent(checks::add);
    published(Target.QUARTER_TURN).ifPresent(checks::add);
    AuditFindings.of(stored).ifPresent(checks::add);
    AuditFindings.of(stored.otherPlan()).ifPresent(checks::add);
    return List.copyOf(checks);
  }

  private Optional<TotalCheck> published(Target target) {
    return totals
        .total(target)
        .flatMap(total -> PublishedCounts.of(board, target).map(total::subtract))
        .map(excess -> published(target, excess));
  }

  private static TotalCheck published(Target target, BigInteger excess) {
    String name = target == Target.ALL ? "published" : "published-" + target.label();
    String subject = target == Target.ALL ? "the total" : "the " + target.label() + " count";
    String source = PublishedCounts.source(target);
    if (excess.signum() == 0) {
      return new TotalCheck(name, true, subject + " matches " + source);
    }
    String side = excess.signum() > 0 ? " above " : " below ";
    return new TotalCheck(name, false, subject + " is " + excess.abs() + side + source);
  }

  /**
   * By Burnside's lemma, the number of a board's symmetries divides the sum of the solutions that
   * each one fixes. A reflection fixes none, so it pairs them off even if the turns are unknown.
   */
  private Optional<TotalCheck> symmetry(BigInteger total) {
    Set<Symmetry> symmetries = Symmetry.of(board);
    if (board.size() == 1 || symmetries.size() == 1) {
      return Optional.empty();
    }
    Optional<BigInteger> fixed = Optional.of(BigInteger.ZERO);
    boolean reflects = false;
    for (Symmetry symmetry : symmetries) {
      switch (symmetry) {
        case IDENTITY -> {}
        case HALF_TURN -> fixed = plusFixedBy(Target.HALF_TURN, fixed);
        case QUARTER_TURN, THREE_QUARTER_TURN -> fixed = plusFixedBy(Target.QUARTER_TURN, fixed);
        default -> reflects = true;
      }
    }
    if (fixed.isPresent()) {
      return Optional.of(congruence(total, fixed.get().negate(), symmetries.size()));
    }
    return reflects ? Optional.of(congruence(total, BigInteger.ZERO, 2)) : Optional.empty();
  }

  private Optional<BigInteger> plusFixedBy(Target turn, Optional<BigInteger> sum) {
    return totals
        .total(turn)
        .or(() -> PublishedCounts.of(board, turn))
        .flatMap(more -> sum.map(more::add));
  }

  private static TotalCheck congruence(BigInteger total, BigInteger expected, int modulus) {
    BigInteger found = total.mod(BigInteger.valueOf(modulus));
    BigInteger implied = expected.mod(BigInteger.valueOf(modulus));
    String start = "the total is " + found + " modulo " + modulus;
    return found.equals(implied)
        ? new TotalCheck("symmetry", true, start + ", as the board's symmetries imply")
        : new TotalCheck(
            "symmetry", false, start + ", but the board's symmetries imply " + implied);
  }

  private static Optional<TotalCheck> weights(ParityUnits units) {
    if (!units.haveWeights()) {
      return Optional.empty();
    }
    int[] wrong = units.notMultiplesOfTheirWeight();
    if (wrong.length == 0) {
      return Optional.of(
          new TotalCheck("weights", true, "each unit's value is a multiple of its weight"));
    }
    String others =
        wrong.length == 1
            ? ""
            : ", like that of " + HumanUnits.counted(wrong.length - 1, "other unit");
    String finding = "the value of unit " + wrong[0] + " is no multiple of its weight" + others;
    return Optional.of(new TotalCheck("weights", false, finding));
  }
}
