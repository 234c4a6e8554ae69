package nqueens.parity.units;

import java.util.List;

/**
 * The units that count a plain board a second time. Wherever version 2 lets one case stand for its
 * images under a symmetry, this lets another one stand for them. It computes its own weights, so a
 * wrong weight or a lost case in either plan makes their totals differ.
 */
public final class SecondPlan {
  /** The version whose rules it takes, and whose number it is stored with. */
  public static final PlanVersion VERSION = PlanVersion.TWO;

  private SecondPlan() {}

  /** Lists the families of a plain board. Only the rules of its version give the stored plan. */
  public static List<Family> families(int size, Rules rules) {
    int maxQueens = rules.maxBalancedQueens(size);
    List<BalancedFamily> balanced =
        size % 2 == 0
            ? new EvenOrbits(size).families(maxQueens)
            : new OddOrbits(size).families(maxQueens);
    return rules.arrange(balanced, MirroredAnchors.families(size, rules));
  }
}
