package nqueens.count;

import java.util.LinkedHashMap;
import java.util.Map;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;

/** The latest plans of this JVM, so that its tasks do not each build them again. */
final class PlanCache {
  private static final int CAPACITY = 8;
  private static final Map<PlanId, Plan> PLANS = new LinkedHashMap<>(CAPACITY, 1, true);

  private PlanCache() {}

  static synchronized Plan get(PlanId id) {
    Plan plan = PLANS.get(id);
    if (plan == null) {
      plan = Engine.restore(id);
      put(plan);
    }
    return plan;
  }

  static synchronized void put(Plan plan) {
    PLANS.put(plan.id(), plan);
    if (PLANS.size() > CAPACITY) {
      PLANS.remove(PLANS.keySet().iterator().next());
    }
  }
}
