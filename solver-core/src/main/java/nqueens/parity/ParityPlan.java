package nqueens.parity;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.UnitCounter;

/** Numbers the units family by family. It holds the families, and never their units. */
final class ParityPlan implements Plan {
  /** Below this size a count is over before the JIT has compiled the vector kernel. */
  private static final int LEAST_VECTOR_SIZE = 16;

  /** Two colours' values and sources, and the stored cells with their padding. */
  private static final int BYTES_PER_CELL = 15;

  private static final long LEAST_SPARE_BYTES = 24L << 20;
  private static final double AUDIT_SLOWDOWN = 20;

  private final PlanId id;
  private final Split split;
  private final List<Family> families;
  private final long[] unitsBefore;
  private final double[] secondsBefore;

  ParityPlan(PlanId id) {
    this.id = id;
    this.split = Split.of(id.board());
    this.families = split.families().stream().filter(family -> family.units() > 0).toList();
    this.unitsBefore = new long[families.size() + 1];
    this.secondsBefore = new double[families.size() + 1];
    CostModel model = new CostModel(id.board());
    for (int index = 0; index < families.size(); index++) {
      unitsBefore[index + 1] = unitsBefore[index] + families.get(index).units();
      secondsBefore[index + 1] = secondsBefore[index] + model.seconds(families.get(index));
    }
  }

  @Override
  public PlanId id() {
    return id;
  }

  @Override
  public long size() {
    return unitsBefore[families.size()];
  }

  @Override
  public long blockSize() {
    return 1;
  }

  @Override
  public double cost(long from, long to) {
    Objects.checkFromToIndex(from, to, size());
    return secondsBefore(to) - secondsBefore(from);
  }

  private double secondsBefore(long unit) {
    if (unit == size()) {
      return secondsBefore[families.size()];
    }
    int index = familyIndex(unit);
    double share = (double) (unit - unitsBefore[index]) / families.get(index).units();
    return secondsBefore[index] + share * (secondsBefore[index + 1] - secondsBefore[index]);
  }

  @Override
  public long minimumMemory() {
    // The smallest pieces, of one row set or one group of them, grow much as the matrices do.
    return 2 * matrixMemory() + LEAST_SPARE_BYTES;
  }

  private long matrixMemory() {
    long cells = 0;
    for (Family family : families) {
      cells = Math.max(cells, (long) family.evenSets() * family.oddSets());
    }
    return cells * BYTES_PER_CELL;
  }

  @Override
  public UnitCounter counter(CounterSettings settings) {
    return counter(
        settings.scalar() || id.board().size() < LEAST_VECTOR_SIZE, settings.memoryBytes());
  }

  UnitCounter counter(boolean scalar, long memoryBytes) {
    long spare = Math.max(0, memoryBytes - matrixMemory());
    Aligned arrays = new Aligned(spare);
    KernelChoice choice = scalar ? KernelChoice.scalar() : KernelChoice.fastest(arrays);
    return new ParityCounter(this, choice, arrays, spare);
  }

  @Override
  public double auditSlowdown() {
    return AUDIT_SLOWDOWN;
  }

  @Override
  public UnitCounter auditor(CounterSettings settings) {
    return new ParityAuditor(this, settings.memoryBytes());
  }

  Split split() {
    return split;
  }

  Family familyOf(long unit) {
    return families.get(familyIndex(unit));
  }

  int placeInFamily(long unit) {
    return (int) (unit - unitsBefore[familyIndex(unit)]);
  }

  private int familyIndex(long unit) {
    int found = Arrays.binarySearch(unitsBefore, Objects.checkIndex(unit, size()));
    return found >= 0 ? found : -found - 2;
  }
}
