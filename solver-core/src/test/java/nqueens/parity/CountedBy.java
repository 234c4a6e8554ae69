package nqueens.parity;

import java.util.stream.LongStream;
import nqueens.board.Board;
import nqueens.parity.counter.KernelChoice;
import nqueens.parity.counter.Tuning;
import nqueens.parity.units.Rules;
import nqueens.parity.units.UnitNumbering;
import nqueens.parity.units.Version2;
import nqueens.plan.CounterSettings;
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
    return plan(Board.plain(size));
  }

  /** Returns a plan of version 2 for a plain board, but by other rules. */
  public static ParityPlan plain(int size, Rules rules) {
    return plan(size, Version2.numbering(size, rules));
  }

  public static ParityPlan plan(int size, UnitNumbering numbering) {
    return new ParityPlan(plain(size).id(), numbering);
  }

  public UnitCounter counter(ParityPlan plan, long memory) {
    return this == AUDITOR
        ? plan.auditor(new CounterSettings(memory, false))
        : plan.counter(this::kernel, memory);
  }

  private KernelChoice kernel(long memory) {
    return this == SCALAR ? KernelChoice.scalar(memory) : KernelChoice.fastest(memory);
  }

  public long total(ParityPlan plan, Tuning tuning) {
    if (this == AUDITOR) {
      return total(plan, MEMORY);
    }
    return total(plan, plan.counter(spare -> kernel(spare).with(tuning), MEMORY));
  }

  public long total(ParityPlan plan, long memory) {
    return total(plan, counter(plan, memory));
  }

  private static long total(ParityPlan plan, UnitCounter counter) {
    return LongStream.range(0, plan.size()).map(u -> counter.count(u, Cancellation.NEVER)).sum();
  }
}
