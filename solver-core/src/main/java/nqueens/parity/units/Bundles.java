package nqueens.parity.units;

import java.util.ArrayList;
import java.util.List;
import nqueens.parity.lines.RowGrid;

/**
 * The balanced units of a plain board. Each is a bundle of a few rings of one family, which the
 * counter takes side by side, so that they share their tiles.
 */
public final class Bundles implements Split {
  private final int size;
  private final Rules rules;
  private final Split rings;

  /**
   * Bundles the units of a split. Those that the rules call balanced must be whole rings. Version 1
   * cuts rings only where a colour is larger than that.
   */
  public Bundles(int size, Rules rules, Split rings) {
    this.size = size;
    this.rules = rules;
    this.rings = rings;
  }

  @Override
  public List<Family> families() {
    List<Family> families = new ArrayList<>();
    for (Family family : rings.families()) {
      if (rules.isBalanced(size, 2 * family.queens() - size % 2)) {
        int units = (family.units() + ringsPerUnit(family) - 1) / ringsPerUnit(family);
        families.add(
            new Family(
                family.anchor(), units, family.terms(), family.evenSets(), family.oddSets()));
      }
    }
    return families;
  }

  @Override
  public RowGrid rows(Family family) {
    return rings.rows(family);
  }

  @Override
  public List<List<Term>> units(Family family) {
    List<List<Term>> all = rings.units(family);
    List<List<Term>> units = new ArrayList<>();
    for (int ring = 0; ring < all.size(); ring++) {
      if (ring % ringsPerUnit(family) == 0) {
        units.add(new ArrayList<>());
      }
      units.get(units.size() - 1).addAll(all.get(ring));
    }
    return units;
  }

  private int ringsPerUnit(Family family) {
    return rules.ringsPerUnit((long) family.evenSets() * family.oddSets());
  }
}
