package nqueens.internal.parity.units;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import nqueens.internal.parity.lines.RowGrid;

/**
 * Says what each unit number means. Units are numbered family by family, in the order of a {@link
 * Split}. This holds the families, and never their units.
 */
public final class UnitNumbering {
  private final Split split;
  private final long blockSize;
  private final List<Family> families;
  private final long[] unitsBefore;

  public UnitNumbering(Split split, long blockSize) {
    this.split = split;
    this.blockSize = blockSize;
    this.families = split.families().stream().filter(family -> family.units() > 0).toList();
    this.unitsBefore = new long[families.size() + 1];
    for (int index = 0; index < families.size(); index++) {
      unitsBefore[index + 1] = unitsBefore[index] + families.get(index).units();
    }
  }

  /** Returns the number of units. */
  public long size() {
    return unitsBefore[families.size()];
  }

  /** Returns how many consecutive units a checkpoint stores as one block. */
  public long blockSize() {
    return blockSize;
  }

  /** Returns the families in order. Each has at least one unit. */
  public List<Family> families() {
    return families;
  }

  /** Returns the index in {@link #families} of a unit's family. */
  public int familyIndex(long unit) {
    int found = Arrays.binarySearch(unitsBefore, Objects.checkIndex(unit, size()));
    return found >= 0 ? found : -found - 2;
  }

  public Family familyOf(long unit) {
    return families.get(familyIndex(unit));
  }

  /** Returns a unit's index in the {@link #units} of its family. */
  public int placeInFamily(long unit) {
    return (int) (unit - unitsBefore[familyIndex(unit)]);
  }

  /** Builds the grid of row sets that a family's units share. */
  public RowGrid rows(Family family) {
    return split.rows(family);
  }

  /** Builds the terms of each of a family's units. */
  public List<List<Term>> units(Family family) {
    return split.units(family);
  }
}
