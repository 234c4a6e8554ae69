package nqueens.count;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;

/** The latest plans of this JVM, so that its tasks do not each build them again. */
public final class PlanCache {
  private static final int CAPACITY = 8;
  private static final Map<PlanId, Plan> PLANS = new LinkedHashMap<>(CAPACITY, 1, true);

  private PlanCache() {}

  /** Returns the plan of an identity, and builds it only if it is not here. */
  public static synchronized Plan get(PlanId id, Function<PlanId, Plan> builder) {
    Plan plan = PLANS.get(id);
    if (plan == null) {
      plan = builder.apply(id);
      put(plan);
    }
    return plan;
  }

  /** Keeps a plan, in place of the one that was used least recently. */
  public static synchronized void put(Plan plan) {
    PLANS.put(plan.id(), plan);
    if (PLANS.size() > CAPACITY) {
      PLANS.remove(PLANS.keySet().iterator().next());
    }
  }
}
