package nqueens.parity;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import nqueens.parity.audit.ParityAuditor;
import nqueens.parity.counter.KernelChoice;
import nqueens.parity.counter.ParityCounter;
import nqueens.parity.units.Family;
import nqueens.parity.units.LopsidedFamily;
import nqueens.parity.units.UnitNumbering;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.UnitCounter;

/** Adds to a numbering what may be tuned: the predicted costs, the counter and the auditor. */
public final class ParityPlan implements Plan {
  /** For each colour, 2 bytes of value and 4 for the index of its source; 3 for stored cells. */
  private static final int BYTES_PER_CELL = 15;

  /** The indexes of twin cells take a fifth of that again, which comes out of the pieces' share. */
  private static final int TWIN_SHARE = 5;

  /** The counter needs 2 bytes, and the auditor 4. */
  private static final int BYTES_PER_LOPSIDED_CELL = 4;

  private static final long MIN_SPARE_BYTES = 24L << 20;

  private final PlanId id;
  private final UnitNumbering numbering;

  /** For each family, the predicted seconds of all those before it. The total comes last. */
  private final double[] secondsBefore;

  public ParityPlan(PlanId id, UnitNumbering numbering) {
    this.id = id;
    this.numbering = numbering;
    List<Family> families = numbering.families();
    List<LopsidedFamily> lopsided = numbering.lopsidedFamilies();
    this.secondsBefore = new double[families.size() + lopsided.size() + 1];
    ParityCostModel model = new ParityCostModel(id.board(), id.version() > 1);
    for (int index = 0; index < secondsBefore.length - 1; index++) {
      double seconds =
          index < families.size()
              ? model.seconds(families.get(index))
              : model.seconds(lopsided.get(index - families.size()));
      secondsBefore[index + 1] = secondsBefore[index] + seconds;
    }
  }

  public UnitNumbering numbering() {
    return numbering;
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

  @Override
  public IntStream weights() {
    return id.board().isPlain() ? numbering.weights() : IntStream.empty();
  }

  @Override
  public boolean isSplitByColour() {
    return id.board().isPlain();
  }

  @Override
  public int blackQueens(int unit) {
    return numbering.blackQueens(unit, id.board().size());
  }

  private double secondsBefore(long unit) {
    if (unit == size()) {
      return secondsBefore[secondsBefore.length - 1];
    }
    int index = numbering.familyIndex(unit);
    double share = (double) numbering.placeInFamily(unit) / numbering.unitsOfFamily(index);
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
    long bytes = cells * BYTES_PER_CELL;
    for (LopsidedFamily family : numbering.lopsidedFamilies()) {
      bytes = Math.max(bytes, family.cells(id.board().size()) * BYTES_PER_LOPSIDED_CELL);
    }
    return bytes;
  }

  @Override
  public UnitCounter counter(CounterSettings settings) {
    return counter(
        spare ->
            settings.scalar()
                ? KernelChoice.scalar(spare)
                : KernelChoice.forCount(cost(0, size()), spare),
        settings.memoryBytes());
  }

  UnitCounter counter(LongFunction<KernelChoice> kernel, long memoryBytes) {
    long needed = matrixMemory() + matrixMemory() / TWIN_SHARE;
    long spare = Math.max(0, memoryBytes - Math.min(memoryBytes, needed));

    return new ParityCounter(id.board(), numbering, kernel.apply(spare), spare);
  }

  @Override
  public double auditSlowdown(long from, long to) {
    long middle = Math.max(from, Math.min(to, numbering.balancedUnits()));
    double balanced = cost(from, middle) * ParityCostModel.balancedAuditSlowdown(id.board());
    return (balanced + cost(middle, to) * ParityCostModel.LOPSIDED_AUDIT_SLOWDOWN) / cost(from, to);
  }

  @Override
  public Optional<Terms> terms(long unit) {
    return Optional.of(new UnitTerms(id, numbering, unit));
  }

  @Override
  public UnitCounter auditor(CounterSettings settings) {
    return new ParityAuditor(id.board(), numbering, settings.memoryBytes());
  }
}
