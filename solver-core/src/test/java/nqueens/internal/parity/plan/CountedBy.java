package nqueens.internal.parity.plan;

import java.util.stream.LongStream;
import nqueens.board.Board;
import nqueens.parity.ParityEngine;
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

  public UnitCounter counter(ParityPlan plan, long memory) {
    return this == AUDITOR
        ? plan.auditor(new CounterSettings(memory, false))
        : plan.counter(this == SCALAR, memory);
  }

  public long total(ParityPlan plan, long memory) {
    UnitCounter counter = counter(plan, memory);
    return LongStream.range(0, plan.size()).map(u -> counter.count(u, Cancellation.NEVER)).sum();
  }
}
