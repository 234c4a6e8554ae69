package nqueens.parity;

import java.util.List;
import java.util.stream.LongStream;
import nqueens.board.Board;
import nqueens.parity.counter.KernelChoice;
import nqueens.parity.counter.KernelReview;
import nqueens.parity.counter.Tuning;
import nqueens.parity.units.Family;
import nqueens.parity.units.PlanVersion;
import nqueens.parity.units.Rules;
import nqueens.parity.units.SecondPlan;
import nqueens.plan.CounterSettings;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.plan.TermCounter;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/** The three ways to count a unit, which must all agree. */
public enum CountedBy {
  VECTOR,
  SCALAR,
  AUDITOR;

  public static final long MEMORY = 256L << 20;

  /** Sums every lopsided term by region, and marks four to eight lines on a board of 12 to 16. */
  public static final Tuning BY_REGION = new Tuning(0, Integer.MAX_VALUE, 20, 0, 30);

  /** Returns rules that rank a large white colour, where the plan can. */
  public static Rules rules(int lopsidedFrom, long cells, int rings, int lopsidedTerms) {
    return new Rules(lopsidedFrom, cells, rings, Long.MAX_VALUE, lopsidedTerms, true);
  }

  /** Returns a tuning of the tiles, which sums every lopsided term by anchor. */
  public static Tuning tuning(int emptyTables, int maxLanes, double copyCost) {
    return new Tuning(emptyTables, maxLanes, copyCost, Double.POSITIVE_INFINITY, 0);
  }

  public static ParityPlan plan(Board board) {
    return (ParityPlan) ParityEngine.plan(board);
  }

  public static ParityPlan plain(int size) {
    return PlainPlans.of(3, size);
  }

  /** Returns a plan of version 3 for a plain board, but by other rules. */
  public static ParityPlan plain(int size, Rules rules) {
    return plan(size, PlanVersion.THREE.families(size, rules));
  }

  /** Returns the second plan of a plain board, but by other rules. */
  public static ParityPlan second(int size, Rules rules) {
    return plan(size, SecondPlan.families(size, rules));
  }

  public static ParityPlan plan(int size, List<Family> families) {
    return new ParityPlan(new PlanId("parity", 3, Target.ALL, Board.plain(size), 0), families);
  }

  public UnitCounter counter(ParityPlan plan, long memory) {
    return this == AUDITOR
        ? plan.auditor(new CounterSettings(memory, false))
        : plan.counter(kernel(plan.spareBytes(memory)), plan.spareBytes(memory));
  }

  public static TermCounter counter(ParityPlan plan, KernelReview review) {
    return new ParityCounter(plan, review, MEMORY);
  }

  private KernelChoice kernel(long memory) {
    return this == SCALAR ? KernelChoice.scalar(memory) : KernelChoice.fastest(memory);
  }

  public static KernelChoice tuned(KernelChoice usual, Tuning tuning) {
    return new KernelChoice(
        usual.pieces(),
        usual.shades(),
        usual.regions(),
        usual.arrays(),
        tuning,
        usual.fallbackReason());
  }

  public UnitCounter counter(ParityPlan plan, Tuning tuning, long memory) {
    return this == AUDITOR
        ? counter(plan, memory)
        : plan.counter(tuned(kernel(memory), tuning), memory);
  }

  public long total(ParityPlan plan, Tuning tuning) {
    return total(plan, counter(plan, tuning, MEMORY));
  }

  public long total(ParityPlan plan, long memory) {
    return total(plan, counter(plan, memory));
  }

  static long total(ParityPlan plan, UnitCounter counter) {
    return LongStream.range(0, plan.size()).map(u -> counter.count(u, Cancellation.NEVER)).sum();
  }
}
