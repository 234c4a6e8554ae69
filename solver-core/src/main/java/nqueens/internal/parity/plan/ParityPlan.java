package nqueens.internal.parity.plan;

import java.util.List;
import java.util.Objects;
import nqueens.internal.parity.audit.ParityAuditor;
import nqueens.internal.parity.kernel.Aligned;
import nqueens.internal.parity.kernel.KernelChoice;
import nqueens.internal.parity.matrix.ParityCounter;
import nqueens.internal.parity.units.Family;
import nqueens.internal.parity.units.UnitNumbering;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.UnitCounter;

/** Adds to a numbering what may be tuned: the predicted costs, the counter and the auditor. */
public final class ParityPlan implements Plan {
  /** Below this size a count is over before the JIT has compiled the vector kernel. */
  private static final int MIN_VECTOR_SIZE = 16;

  /** For each colour, 2 bytes of value and 4 for the index of its source; 3 for stored cells. */
  private static final int BYTES_PER_CELL = 15;

  private static final long MIN_SPARE_BYTES = 24L << 20;
  private static final double AUDIT_SLOWDOWN = 20;

  private final PlanId id;
  private final UnitNumbering numbering;

  /** For each family, the predicted seconds of all those before it. The total comes last. */
  private final double[] secondsBefore;

  public ParityPlan(PlanId id, UnitNumbering numbering) {
    this.id = id;
    this.numbering = numbering;
    List<Family> families = numbering.families();
    this.secondsBefore = new double[families.size() + 1];
    ParityCostModel model = new ParityCostModel(id.board());
    for (int index = 0; index < families.size(); index++) {
      secondsBefore[index + 1] = secondsBefore[index] + model.seconds(families.get(index));
    }
  }

  @Override
  public PlanId id() {
    return id;
  }

  @Override
  public long size() {
    return numbering.size();
  }

  @Override
  public long blockSize() {
    return numbering.blockSize();
  }

  @Override
  public double cost(long from, long to) {
    Objects.checkFromToIndex(from, to, size());
    return secondsBefore(to) - secondsBefore(from);
  }

  private double secondsBefore(long unit) {
    if (unit == size()) {
      return secondsBefore[secondsBefore.length - 1];
    }
    int index = numbering.familyIndex(unit);
    double share = (double) numbering.placeInFamily(unit) / numbering.families().get(index).units();
    return secondsBefore[index] + share * (secondsBefore[index + 1] - secondsBefore[index]);
  }

  @Override
  public long minimumMemory() {
    // The smallest possible pieces grow with N about as the matrices do, so they get as much again.
    return 2 * matrixMemory() + MIN_SPARE_BYTES;
  }

  private long matrixMemory() {
    long cells = 0;
    for (Family family : numbering.families()) {
      cells = Math.max(cells, (long) family.evenSets() * family.oddSets());
    }
    return cells * BYTES_PER_CELL;
  }

  @Override
  public UnitCounter counter(CounterSettings settings) {
    return counter(
        settings.scalar() || id.board().size() < MIN_VECTOR_SIZE, settings.memoryBytes());
  }

  UnitCounter counter(boolean scalar, long memoryBytes) {
    long spare = memoryBytes - Math.min(memoryBytes, matrixMemory());
    Aligned arrays = new Aligned(spare);
    KernelChoice choice = scalar ? KernelChoice.scalar() : KernelChoice.fastest(arrays);
    return new ParityCounter(id.board(), numbering, choice, arrays, spare);
  }

  @Override
  public double auditSlowdown() {
    return AUDIT_SLOWDOWN;
  }

  @Override
  public UnitCounter auditor(CounterSettings settings) {
    return new ParityAuditor(id.board(), numbering, settings.memoryBytes());
  }
}
