package nqueens.operation;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import nqueens.TotalCheck;
import nqueens.board.Board;
import nqueens.board.Symmetry;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.Totals;
import nqueens.count.Work;
import nqueens.plan.Target;
import nqueens.support.HumanUnits;

/** Checks each total that is complete against all that is known of it. */
final class TotalChecks {
  private final Totals totals;
  private final Board board;

  /** Those that the main plan counts. */
  private final Target solutions;

  private TotalChecks(Totals totals) {
    this.totals = totals;
    board = totals.count().board();
    solutions = totals.count().question().solutions();
  }

  /**
   * Runs the checks on a count and on its other plan, if that is stored. The strongest on the
   * count's own total comes first.
   */
  static List<TotalCheck> of(Snapshot stored, Count count) {
    List<Count> counts = stored.withOther(count);
    List<Totals> both = counts.stream().map(stored::totals).toList();
    List<TotalCheck> checks = new TotalChecks(both.get(0)).own();
    if (both.size() > 1) {
      int afterPublished = !checks.isEmpty() && checks.get(0).name().equals("published") ? 1 : 0;
      checks.addAll(afterPublished, new PlanComparison(both.get(0), both.get(1)).checks(stored));
      String where = count.isDoubleCheck() ? "in the first plan, " : "in the second plan, ";
      new TotalChecks(both.get(1))
          .own().stream()
              .filter(TotalCheck::withholdsTotal)
              .forEach(
                  check ->
                      checks.add(new TotalCheck(check.name(), false, where + check.finding())));
    }
    counts.forEach(each -> AuditFindings.of(stored, each).ifPresent(checks::add));
    return List.copyOf(checks);
  }

  /**
   * Returns, for each of a count's one or two plans, the blocks among which a wrong value must be:
   * those of the subtotals that differ or, if none does, all of a plan that fails a check.
   */
  static List<Work> suspects(List<Totals> both) {
    List<Work> suspects = new ArrayList<>();
    Optional<PlanComparison> comparison =
        both.size() > 1
            ? Optional.of(new PlanComparison(both.get(0), both.get(1)))
            : Optional.empty();
    for (Totals totals : both) {
      Count count = totals.count();
      BitSet differing =
          comparison.map(it -> it.differingBlocks(count.isDoubleCheck())).orElseGet(BitSet::new);
      boolean fails =
          differing.isEmpty()
              && new TotalChecks(totals).own().stream().anyMatch(TotalCheck::withholdsTotal);
      suspects.add(fails ? Work.all(count) : Work.of(count.main(), differing));
    }
    return suspects;
  }

  private List<TotalCheck> own() {
    List<TotalCheck> checks = new ArrayList<>();
    published(Target.ALL).ifPresent(checks::add);

    totals.table().filter(rows -> rows.size() > 1).map(TotalChecks::lines).ifPresent(checks::add);
    totals.all().flatMap(this::symmetry).ifPresent(checks::add);
    weights().ifPresent(checks::add);
    published(Target.HALF_TURN).ifPresent(checks::add);
    published(Target.QUARTER_TURN).ifPresent(checks::add);
    return checks;
  }

  private Optional<TotalCheck> published(Target target) {
    Target counted = target == Target.ALL ? solutions : target;
    return totals
        .total(target)
        .flatMap(total -> PublishedCounts.of(board, counted).map(total::subtract))
        .map(excess -> published(counted, excess));
  }

  private TotalCheck published(Target target, BigInteger excess) {
    String ofTotal = PublishedCounts.isConfirmed(board) ? "published" : TotalCheck.REPORTED;
    String name = target == Target.ALL ? ofTotal : "published-" + target.label();
    String subject = target == Target.ALL ? "the total" : "the " + target.label() + " count";
    String source = PublishedCounts.source(board, target);
    if (excess.signum() == 0) {
      return new TotalCheck(name, true, subject + " matches " + source);
    }
    String side = excess.signum() > 0 ? " above " : " below ";
    return new TotalCheck(name, false, subject + " is " + excess.abs() + side + source);
  }

  /** A solution has one queen in each row and in each column. */
  private static TotalCheck lines(List<List<BigInteger>> table) {
    SortedSet<BigInteger> sums = new TreeSet<>();
    for (int line = 0; line < table.size(); line++) {
      int column = line;
      sums.add(table.get(line).stream().reduce(BigInteger.ZERO, BigInteger::add));
      sums.add(table.stream().map(row -> row.get(column)).reduce(BigInteger.ZERO, BigInteger::add));
    }
    return sums.size() == 1
        ? new TotalCheck("lines", true, "every row and column adds up to " + sums.first())
        : new TotalCheck(
            "lines",
            false,
            "the rows and columns add up to between %s and %s"
                .formatted(sums.first(), sums.last()));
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
    Optional<BigInteger> fixed =
        totals.fixedByTurns(turn -> totals.total(turn).or(() -> PublishedCounts.of(board, turn)));
    if (fixed.isPresent() && solutions == Target.ALL) {
      return Optional.of(congruence(total, fixed.get().negate(), symmetries.size()));
    }
    boolean reflects = symmetries.stream().anyMatch(Symmetry::isReflection);
    return reflects ? Optional.of(congruence(total, BigInteger.ZERO, 2)) : Optional.empty();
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

  /** Returns the blocks of a complete main plan whose value their weight does not divide. */
  static BitSet offWeight(Totals totals) {
    return offWeight(totals, weights(totals));
  }

  private static int[] weights(Totals totals) {
    return totals.all().isPresent() ? totals.count().main().weights().toArray() : new int[0];
  }

  private static BitSet offWeight(Totals totals, int[] weights) {
    BitSet wrong = new BitSet();
    for (int block = 0; block < weights.length; block++) {
      wrong.set(block, totals.ledger(Target.ALL).value(block) % weights[block] != 0);
    }
    return wrong;
  }

  private Optional<TotalCheck> weights() {
    int[] weights = weights(totals);
    if (IntStream.of(weights).allMatch(weight -> weight <= 1)) {
      return Optional.empty();
    }
    int[] wrong = offWeight(totals, weights).stream().toArray();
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
