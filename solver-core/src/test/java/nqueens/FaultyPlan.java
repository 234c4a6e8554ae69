package nqueens;

import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongPredicate;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.support.SelfCheckException;

/** A plan whose counter does something first, such as to fail a self-check. */
public record FaultyPlan(Plan plan, BiConsumer<Long, DoubleConsumer> beforeEachUnit)
    implements Plan {
  public static FaultyPlan failingIn(Plan plan, LongPredicate units) {
    return new FaultyPlan(
        plan,
        (unit, progress) -> {
          if (units.test(unit)) {
            throw new SelfCheckException("two cells that must be equal differ");
          }
        });
  }

  @Override
  public UnitCounter counter(CounterSettings settings) {
    UnitCounter sound = plan.counter(settings);
    return new UnitCounter() {

      @Override
      public long count(long unit, Cancellation cancellation, DoubleConsumer progress) {
        beforeEachUnit.accept(unit, progress);
        return sound.count(unit, cancellation, progress);
      }

      @Override
      public String kernel() {
        return sound.kernel();
      }
    };
  }

  @Override
  public PlanId id() {
    return plan.id();
  }

  @Override
  public long size() {
    return plan.size();
  }

  @Override
  public long blockSize() {
    return plan.blockSize();
  }

  @Override
  public double cost(long from, long to) {
    return plan.cost(from, to);
  }

  @Override
  public long minimumMemory() {
    return plan.minimumMemory();
  }

  @Override
  public UnitCounter auditor(CounterSettings settings) {
    return plan.auditor(settings);
  }
}
