package nqueens.parity;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import nqueens.board.Board;
import nqueens.plan.PlanId;
import nqueens.plan.Target;

/** The stored plans of plain boards, built once for all tests: the largest take a second each. */
public final class PlainPlans {
  private record Key(String engine, int version, int size) {}

  private static final Map<Key, ParityPlan> BUILT = new ConcurrentHashMap<>();

  private PlainPlans() {}

  public static ParityPlan of(int version, int size) {
    return restore(new Key("parity", version, size));
  }

  public static ParityPlan second(int size) {
    return restore(new Key("parity-double-check", 2, size));
  }

  private static ParityPlan restore(Key key) {
    PlanId id = new PlanId(key.engine, key.version, Target.ALL, Board.plain(key.size), 0);
    return BUILT.computeIfAbsent(key, unused -> (ParityPlan) ParityEngine.restore(id));
  }
}
