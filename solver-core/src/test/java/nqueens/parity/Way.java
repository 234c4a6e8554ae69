package nqueens.parity;

import java.util.stream.LongStream;
import nqueens.board.Board;
import nqueens.plan.CounterSettings;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/** The three ways to count a unit, which must all agree. */
enum Way {
  VECTOR,
  SCALAR,
  AUDITOR;

  static final long MEMORY = 256L << 20;

  static ParityPlan plan(Board board) {
    return (ParityPlan) ParityEngine.plan(board);
  }

  static ParityPlan plain(int size) {
    return plan(Board.plain(size));
  }

  UnitCounter counter(ParityPlan plan, long memory) {
    return this == AUDITOR
        ? plan.auditor(new CounterSettings(memory, false))
        : plan.counter(this == SCALAR, memory);
  }

  long total(ParityPlan plan, long memory) {
    UnitCounter counter = counter(plan, memory);
    return LongStream.range(0, plan.size()).map(u -> counter.count(u, Cancellation.NEVER)).sum();
  }
}
