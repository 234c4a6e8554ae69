package nqueens.parity;

import java.util.List;
import java.util.stream.LongStream;
import nqueens.board.Board;
import nqueens.parity.counter.KernelChoice;
import nqueens.parity.counter.Tuning;
import nqueens.parity.units.Family;
import nqueens.parity.units.PlanVersion;
import nqueens.parity.units.Rules;
import nqueens.parity.units.SecondPlan;
import nqueens.plan.CounterSettings;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/** The three ways to count a unit, which must all agree. */
public enum CountedBy {
  VECTOR,
  SCALAR,
  AUDITOR;

  public static final long MEMORY = 256L << 20;

  public static ParityPlan plan(Board board) {
    return (ParityPlan) ParityEngine.plan(board);
  }

  public static ParityPlan plain(int size) {
    return PlainPlans.of(2, size);
  }

  /** Returns a plan of version 2 for a plain board, but by other rules. */
  public static ParityPlan plain(int size, Rules rules) {
    return plan(size, PlanVersion.TWO.families(size, rules));
  }

  /** Returns the second plan of a plain board, but by other rules. */
  public static ParityPlan second(int size, Rules rules) {
    return plan(size, SecondPlan.families(size, rules));
  }

  public static ParityPlan plan(int size, List<Family> families) {
    return new ParityPlan(new PlanId("parity", 2, Target.ALL, Board.plain(size), 0), families);
  }

  public UnitCounter counter(ParityPlan plan, long memory) {
    return this == AUDITOR
        ? plan.auditor(new CounterSettings(memory, false))
        : plan.counter(kernel(plan.spareBytes(memory)), plan.spareBytes(memory));
  }

  private KernelChoice kernel(long memory) {
    return this == SCALAR ? KernelChoice.scalar(memory) : KernelChoice.fastest(memory);
  }

  private static KernelChoice tuned(KernelChoice usual, Tuning tuning) {
    return new KernelChoice(
        usual.pieces(), usual.shades(), usual.arrays(), tuning, usual.fallbackReason());
  }

  public long total(ParityPlan plan, Tuning tuning) {
    return total(
        plan,
        this == AUDITOR
            ? counter(plan, MEMORY)
            : plan.counter(tuned(kernel(MEMORY), tuning), MEMORY));
  }

  public long total(ParityPlan plan, long memory) {
    return total(plan, counter(plan, memory));
  }

  private static long total(ParityPlan plan, UnitCounter counter) {
    return LongStream.range(0, plan.size()).map(u -> counter.count(u, Cancellation.NEVER)).sum();
  }
}
