package nqueens.parity;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.parity.counter.KernelChoice;
import nqueens.parity.counter.KernelReview;
import nqueens.parity.lines.TermRun;
import nqueens.parity.units.CostModel;
import nqueens.parity.units.Family;
import nqueens.parity.units.PlanVersion;
import nqueens.parity.units.UnitText;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/** Numbers the units of a list of families, one family after another. It never holds the units. */
public final class ParityPlan implements Plan {
  /**
   * The indexes of twin cells take a fifth of the matrices' memory again, out of the pieces' share.
   */
  private static final int TWIN_SHARE = 5;

  private static final long MIN_SPARE_BYTES = 24L << 20;

  private final PlanId id;
  private final List<Family> families;

  /** The board as the units see it, which may be transposed. */
  final Board board;

  /** For each family, the units of all those before it. The total comes last. */
  private final long[] unitsBefore;

  /** The same for the predicted seconds of the counter, and of the auditor. */
  private final double[] countSeconds;

  private final double[] auditSeconds;

  /** Each family must have a unit. */
  ParityPlan(PlanId id, List<Family> families) {
    this.id = id;
    PlanVersion version = PlanVersion.numbered(id.version());
    this.board = version.counted(id.board());
    this.families = List.copyOf(families);
    unitsBefore = new long[families.size() + 1];
    countSeconds = new double[unitsBefore.length];
    auditSeconds = new double[unitsBefore.length];
    CostModel model = new CostModel(board, version);
    for (int index = 0; index < families.size(); index++) {
      Family family = families.get(index);
      double seconds = family.seconds(model);
      unitsBefore[index + 1] = unitsBefore[index] + family.units();
      countSeconds[index + 1] = countSeconds[index] + seconds;
      auditSeconds[index + 1] = auditSeconds[index] + seconds * family.auditSlowdown(board);
    }
  }

  public List<Family> families() {
    return families;
  }

  private int familyIndex(long unit) {
    int found = Arrays.binarySearch(unitsBefore, Objects.checkIndex(unit, size()));
    return found >= 0 ? found : -found - 2;
  }

  Family familyOf(long unit) {
    return families.get(familyIndex(unit));
  }

  int placeOf(long unit) {
    return (int) (unit - unitsBefore[familyIndex(unit)]);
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
    return before(to, countSeconds) - before(from, countSeconds);
  }

  @Override
  public double auditSlowdown(long from, long to) {
    return (before(to, auditSeconds) - before(from, auditSeconds)) / cost(from, to);
  }

  /** Returns the seconds before a unit, given those before each family. */
  private double before(long unit, double[] seconds) {
    if (unit == size()) {
      return seconds[families.size()];
    }
    int index = familyIndex(unit);
    double share = (double) (unit - unitsBefore[index]) / families.get(index).units();
    return seconds[index] + share * (seconds[index + 1] - seconds[index]);
  }

  /** A unit's weight is the greatest power of two that divides the weights of all its terms. */
  @Override
  public IntStream weights() {
    if (!board.isPlain()) {
      return IntStream.empty();
    }
    return families.stream()
        .flatMap(family -> family.runs().stream())
        .mapToInt(runs -> runs.stream().mapToInt(TermRun::weight).reduce(0, (a, b) -> a | b))
        .map(Integer::lowestOneBit);
  }

  @Override
  public boolean isSplitByColour() {
    return board.isPlain();
  }

  @Override
  public int blackQueens(int unit) {
    return familyOf(unit).blackQueens(board.size());
  }

  @Override
  public long minimumMemory() {
    // The smallest possible pieces grow with N about as the matrices do, so they get as much again.
    return 2 * matrixBytes() + MIN_SPARE_BYTES;
  }

  private long matrixBytes() {
    long bytes = 0;
    for (Family family : families) {
      bytes = Math.max(bytes, family.matrixBytes(board.size()));
    }
    return bytes;
  }

  @Override
  public UnitCounter counter(CounterSettings settings) {
    long spare = spareBytes(settings.memoryBytes());
    return settings.scalar()
        ? counter(KernelChoice.scalar(spare), spare)
        : new ParityCounter(this, KernelReview.forCount(cost(0, size()), spare), spare);
  }

  /** Returns what the matrices leave of a counter's memory. */
  long spareBytes(long memoryBytes) {
    long needed = matrixBytes() + matrixBytes() / TWIN_SHARE;
    return Math.max(0, memoryBytes - Math.min(memoryBytes, needed));
  }

  UnitCounter counter(KernelChoice choice, long spareBytes) {
    return new ParityCounter(this, KernelReview.keeping(choice), spareBytes);
  }

  @Override
  public UnitCounter auditor(CounterSettings settings) {
    return new UnitCounter() {

      @Override
      public long count(long unit, Cancellation cancellation, DoubleConsumer progress) {
        long memory = settings.memoryBytes();
        return familyOf(unit).audit(placeOf(unit), board, memory, cancellation, progress);
      }

      @Override
      public String kernel() {
        return "audit-sieve";
      }
    };
  }

  @Override
  public Optional<Terms> terms(long unit) {
    UnitText text = new UnitText(board, unit);
    Family singles = familyOf(unit).takeApart(placeOf(unit), board.size(), text);
    return Optional.of(new Parts(new ParityPlan(id, List.of(singles)), text));
  }

  private record Parts(Plan plan, UnitText text) implements Terms {
    @Override
    public String describe(IntToLongFunction values) {
      return text.with(values);
    }
  }
}
