package nqueens.parity.units;

import java.util.ArrayList;
import java.util.List;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.MomentBound;

/**
 * The numbers that fix a plan for one size of board. Tests give other ones, to take a large board's
 * paths on a small one.
 *
 * @param lopsidedFrom a colour with at least this many queens is counted in lopsided units
 * @param cellsPerUnit a balanced unit has as many rings as have this many cells in their grids
 * @param maxRingsPerUnit but no more than these, and at least one
 * @param lopsidedCells a lopsided unit has as many terms as have this many cells, times the fourth
 *     power of their rows' {@linkplain LargeAnchor#relativeSpread spread}
 * @param maxLopsidedTerms but no more than these, and at least one
 * @param ranksWhite whether a large white colour on an odd board stands for its transpose too
 */
public record Rules(
    int lopsidedFrom,
    long cellsPerUnit,
    int maxRingsPerUnit,
    long lopsidedCells,
    int maxLopsidedTerms,
    boolean ranksWhite) {

  /** Returns the terms of each lopsided unit but the last of its family. */
  int lopsidedTerms(LargeAnchor anchor, int size) {
    double spread = anchor.relativeSpread(size);
    double work = anchor.cells(size) * spread * spread * spread * spread;
    return (int) Math.max(1, Math.min(maxLopsidedTerms, lopsidedCells / work));
  }

  /** Returns the most queens that a colour has in a balanced unit. */
  int maxBalancedQueens(int size) {
    return Math.min(MomentBound.maxQueens(size), lopsidedFrom - 1);
  }

  /** Bundles the balanced families' rings, and puts the lopsided families after them. */
  List<Family> arrange(List<BalancedFamily> balanced, List<LopsidedFamily> lopsided) {
    List<Family> families = new ArrayList<>();
    for (BalancedFamily family : balanced) {
      if (family.units() > 0) {
        long rings = Math.min(maxRingsPerUnit, cellsPerUnit / family.cells());
        families.add(rings > 1 ? family.bundled((int) rings) : family);
      }
    }
    families.addAll(lopsided);
    return families;
  }
}
