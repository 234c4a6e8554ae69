package nqueens.parity.units;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import nqueens.parity.lines.RowGrid;

/**
 * Says what each unit number means. Units are numbered family by family: first the balanced ones of
 * a {@link Split}, then those of a {@link LopsidedSplit}. This holds the families, and never their
 * units.
 */
public final class UnitNumbering {
  private final Split split;
  private final LopsidedSplit lopsidedSplit;
  private final long blockSize;
  private final List<Family> families;
  private final List<LopsidedFamily> lopsidedFamilies;
  private final long[] unitsBefore;

  public UnitNumbering(Split split, long blockSize) {
    this(split, LopsidedSplit.NONE, blockSize);
  }

  public UnitNumbering(Split split, LopsidedSplit lopsidedSplit, long blockSize) {
    this.split = split;
    this.lopsidedSplit = lopsidedSplit;
    this.blockSize = blockSize;
    this.families = split.families().stream().filter(family -> family.units() > 0).toList();
    this.lopsidedFamilies = lopsidedSplit.families();
    this.unitsBefore = new long[families.size() + lopsidedFamilies.size() + 1];
    for (int index = 0; index < unitsBefore.length - 1; index++) {
      int lopsided = index - families.size();
      int units =
          lopsided < 0 ? families.get(index).units() : lopsidedFamilies.get(lopsided).units();
      unitsBefore[index + 1] = unitsBefore[index] + units;
    }
  }

  /** Returns the number of units. */
  public long size() {
    return unitsBefore[unitsBefore.length - 1];
  }

  /** Returns the number of balanced units, which come first. */
  public long balancedUnits() {
    return unitsBefore[families.size()];
  }

  /** Returns how many consecutive units a checkpoint stores as one block. */
  public long blockSize() {
    return blockSize;
  }

  /** Returns the balanced families in order. Each has at least one unit. */
  public List<Family> families() {
    return families;
  }

  /** Returns the families that follow those. */
  public List<LopsidedFamily> lopsidedFamilies() {
    return lopsidedFamilies;
  }

  /** Returns the index of a unit's family, among the balanced and then the lopsided ones. */
  public int familyIndex(long unit) {
    int found = Arrays.binarySearch(unitsBefore, Objects.checkIndex(unit, size()));
    return found >= 0 ? found : -found - 2;
  }

  /** Returns how many units the family at an index has. */
  public long unitsOfFamily(int index) {
    return unitsBefore[index + 1] - unitsBefore[index];
  }

  public boolean isLopsided(long unit) {
    return familyIndex(unit) >= families.size();
  }

  /** Returns the family of a unit that is not lopsided. */
  public Family familyOf(long unit) {
    return families.get(familyIndex(unit));
  }

  public LopsidedFamily lopsidedFamilyOf(long unit) {
    return lopsidedFamilies.get(familyIndex(unit) - families.size());
  }

  /** Returns a unit's index among the units of its family. */
  public int placeInFamily(long unit) {
    return (int) (unit - unitsBefore[familyIndex(unit)]);
  }

  /**
   * Returns the number of queens on black squares in each solution of a unit. On a plain even board
   * it is never below N / 2: the unit also stands for the mirror images, which have as many white.
   */
  public int blackQueens(long unit, int boardSize) {
    if (!isLopsided(unit)) {
      return 2 * familyOf(unit).queens() - boardSize % 2;
    }
    int black = lopsidedFamilyOf(unit).blackQueens(boardSize);
    return boardSize % 2 == 0 ? Math.max(black, boardSize - black) : black;
  }

  /** Builds the grid of row sets that a family's units share. */
  public RowGrid rows(Family family) {
    return split.rows(family);
  }

  /** Builds the terms of each of a family's units. */
  public List<List<Term>> units(Family family) {
    return split.units(family);
  }

  /** Builds the terms of a lopsided unit. */
  public List<LopsidedTerm> lopsidedTerms(long unit) {
    return lopsidedSplit.terms(lopsidedFamilyOf(unit), placeInFamily(unit));
  }

  /**
   * Lists the weight of each unit in order, which divides its value. It is the greatest power of
   * two that divides the weights of all its terms.
   */
  public IntStream weights() {
    IntStream balanced =
        families.stream()
            .flatMap(family -> units(family).stream())
            .mapToInt(terms -> commonWeight(terms, Term::weight));
    IntStream lopsided =
        LongStream.range(balancedUnits(), size())
            .mapToInt(unit -> commonWeight(lopsidedTerms(unit), LopsidedTerm::weight));
    return IntStream.concat(balanced, lopsided);
  }

  private static <T> int commonWeight(List<T> terms, ToIntFunction<T> weight) {
    return Integer.lowestOneBit(
        terms.stream().mapToInt(weight).reduce(0, (one, other) -> one | other));
  }
}
