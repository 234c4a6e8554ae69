package nqueens.parity.units;

import nqueens.parity.lines.MomentBound;

/**
 * The units that count a plain board a second time. Wherever version 2 lets one case stand for its
 * images under a symmetry, this lets another one stand for them. It computes its own weights, so a
 * wrong weight or a lost case in either plan makes their totals differ.
 */
public final class SecondPlan {
  private static final long BLOCK_SIZE = 1;

  private SecondPlan() {}

  /** Numbers the units of a plain board. Only {@link Rules#of} gives the plan that is stored. */
  public static UnitNumbering numbering(int size, Rules rules) {
    int maxQueens = Math.min(MomentBound.maxQueens(size), rules.lopsidedFrom() - 1);
    Split rings = size % 2 == 0 ? new EvenOrbits(size, maxQueens) : new OddOrbits(size);
    return new UnitNumbering(
        new Bundles(size, rules, rings), new MirroredAnchors(size, rules), BLOCK_SIZE);
  }
}
