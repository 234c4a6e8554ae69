package nqueens.parity.units;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.parity.lines.LopsidedTerm;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.Term;

/** A plan's units by kind: first the balanced ones, then the lopsided ones. */
public final class UnitNumbering {
  private final List<BalancedFamily> balanced = new ArrayList<>();
  private final List<LopsidedFamily> familyOfUnit = new ArrayList<>();
  private final List<Integer> placeOfUnit = new ArrayList<>();
  private final int boardSize;
  private int balancedUnits;

  public UnitNumbering(List<Family> families, int boardSize) {
    this.boardSize = boardSize;
    for (Family family : families) {
      if (family instanceof LopsidedFamily lopsided) {
        familyOfUnit.addAll(Collections.nCopies(family.units(), lopsided));
        IntStream.range(0, family.units()).forEach(placeOfUnit::add);
      } else {
        balanced.add((BalancedFamily) family);
        balancedUnits += family.units();
      }
    }
  }

  public List<BalancedFamily> families() {
    return balanced;
  }

  public List<List<Term>> units(BalancedFamily family) {
    return family.runs().stream().map(rings -> Ring.terms(rings, boardSize)).toList();
  }

  public long balancedUnits() {
    return balancedUnits;
  }

  public long size() {
    return balancedUnits() + placeOfUnit.size();
  }

  public List<LopsidedTerm> lopsidedTerms(long unit) {
    int index = (int) unit - balancedUnits;
    return familyOfUnit.get(index).unit(placeOfUnit.get(index));
  }
}
