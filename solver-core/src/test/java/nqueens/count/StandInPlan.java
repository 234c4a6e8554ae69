package nqueens.count;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.LongUnaryOperator;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/** A real plan's numbering and costs, with values that take no time. */
public record StandInPlan(Plan real, LongUnaryOperator value, AtomicInteger counters)
    implements Plan {
  public StandInPlan(Plan real, LongUnaryOperator value) {
    this(real, value, new AtomicInteger());
  }

  @Override
  public PlanId id() {
    return real.id();
  }

  @Override
  public long size() {
    return real.size();
  }

  @Override
  public long blockSize() {
    return real.blockSize();
  }

  @Override
  public double cost(long from, long to) {
    return real.cost(from, to);
  }

  @Override
  public long minimumMemory() {
    return 1;
  }

  @Override
  public UnitCounter counter(CounterSettings settings) {
    counters.incrementAndGet();
    return new UnitCounter() {
      @Override
      public long count(long unit, Cancellation cancellation, DoubleConsumer progress) {
        cancellation.check();
        return value.applyAsLong(unit);
      }

      @Override
      public String kernel() {
        return "stand-in";
      }
    };
  }

  @Override
  public UnitCounter auditor(CounterSettings settings) {
    return counter(settings);
  }
}
