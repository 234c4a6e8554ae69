package nqueens.count;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import nqueens.backtrack.BacktrackEngine;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.board.Symmetry;
import nqueens.parity.ParityEngine;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Question;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.support.BadInputException;
import nqueens.support.NumberFormats;

/**
 * Answers any question but the total with the engines' own plans, one after another. Each of their
 * blocks is a unit here.
 *
 * <p>The symmetric solutions need one such part. A table has a part for each class of squares that
 * the board's symmetries map to each other: the board with a queen on one of them.
 */
final class QuestionPlan implements Plan {
  /** A driver holds a record for each. */
  private static final int MAX_TABLE_UNITS = 1 << 22;

  /**
   * Parity finds the most equal cells beside a queen in row 1, and in an odd column she shortens
   * the lists that are probed. Checkpoints depend on this order.
   */
  private static final Comparator<Square> QUICKEST_FIRST =
      Comparator.comparingInt(Square::row)
          .thenComparing(square -> square.column() % 2 == 0)
          .thenComparingInt(Square::column);

  private final PlanId id;
  private final List<Blocks> parts = new ArrayList<>();

  /** For each part, the units of all those before it. The total comes last. */
  private final List<Integer> unitsBefore = new ArrayList<>(List.of(0));

  /** The part that counts each square of the table. */
  private final int[][] partOf;

  QuestionPlan(PlanId id, Engine engine) {
    this.id = id;
    id.requireVersion(engine.planVersions());
    Board board = id.board();
    Plan.requireCountable(board);
    if (!id.question().isTable()) {
      partOf = new int[0][];
      add(engine, board);
      return;
    }
    Set<Symmetry> symmetries = Symmetry.of(board);
    List<Square> counted = new ArrayList<>();
    partOf = new int[id.question() == Question.BY_SQUARE ? board.size() : 1][board.size()];
    for (int row = 0; row < partOf.length; row++) {
      for (int column = 0; column < board.size(); column++) {
        Square square = new Square(row, column);
        Square first =
            symmetries.stream()
                .map(symmetry -> symmetry.apply(board.size(), square))
                .min(QUICKEST_FIRST)
                .orElseThrow();
        if (!counted.contains(first)) {
          counted.add(first);
          add(engine, board.with(List.of(first), List.of()));
        }
        partOf[row][column] = counted.indexOf(first);
      }
    }
  }

  private void add(Engine engine, Board board) {
    Plan plan;
    if (engine == Engine.PARITY) {
      plan = ParityEngine.plan(board, id.version());
    } else if (id.depth() == 0) {
      plan = BacktrackEngine.plan(board, id.question().solutions());
    } else {
      plan = BacktrackEngine.plan(board, id.question().solutions(), id.depth());
    }
    Blocks part = new Blocks(plan);
    unitsBefore.add(unitsBefore.get(parts.size()) + part.count());
    parts.add(part);
    if (id.question().isTable() && size() > MAX_TABLE_UNITS) {
      throw new BadInputException(
          "This table has over %s units, which is the limit. Count each square alone, with a queen fixed on it.",
          NumberFormats.grouped(MAX_TABLE_UNITS));
    }
  }

  /** Adds up the known units of each square. */
  List<List<BigInteger>> table(Ledger values) {
    List<BigInteger> sums =
        IntStream.range(0, parts.size())
            .mapToObj(
                at -> values.sum(IntStream.range(unitsBefore.get(at), unitsBefore.get(at + 1))))
            .toList();
    return Arrays.stream(partOf)
        .map(row -> Arrays.stream(row).mapToObj(sums::get).toList())
        .toList();
  }

  @Override
  public PlanId id() {
    return id;
  }

  @Override
  public long size() {
    return unitsBefore.get(parts.size());
  }

  @Override
  public long blockSize() {
    return 1;
  }

  @Override
  public double cost(long from, long to) {
    return overParts(from, to, (part, blocks) -> part.cost(blocks.from(), blocks.to()));
  }

  @Override
  public double auditSlowdown(long from, long to) {
    return overParts(from, to, Blocks::auditCost) / cost(from, to);
  }

  private double overParts(long from, long to, ToDoubleBiFunction<Blocks, Range> cost) {
    Objects.checkFromToIndex(from, to, size());
    double sum = 0;
    for (int unit = (int) from; unit < to; ) {
      int part = partOf(unit);
      int first = unitsBefore.get(part);
      int end = (int) Math.min(to, unitsBefore.get(part + 1));
      sum += cost.applyAsDouble(parts.get(part), new Range(unit - first, end - first));
      unit = end;
    }
    return sum;
  }

  private int partOf(long unit) {
    int part = 0;
    while (unitsBefore.get(part + 1) <= unit) {
      part++;
    }
    return part;
  }

  @Override
  public long minimumMemory() {
    return parts.stream().mapToLong(part -> part.plan().minimumMemory()).max().orElseThrow();
  }

  @Override
  public UnitCounter counter(CounterSettings settings) {
    return new Counter(plan -> plan.counter(settings));
  }

  @Override
  public UnitCounter auditor(CounterSettings settings) {
    return new Counter(plan -> plan.auditor(settings));
  }

  /** Keeps only the last part's counter, as each may fill the memory. */
  private final class Counter implements UnitCounter {
    private final Function<Plan, UnitCounter> maker;
    private int part;
    private UnitCounter counter;

    Counter(Function<Plan, UnitCounter> maker) {
      this.maker = maker;
      counter = maker.apply(parts.get(0).plan());
    }

    @Override
    public long count(long unit, Cancellation cancellation, DoubleConsumer progress) {
      if (partOf(unit) != part) {
        part = partOf(unit);
        counter = maker.apply(parts.get(part).plan());
      }
      Blocks blocks = parts.get(part);
      int block = (int) unit - unitsBefore.get(part);
      return LongStream.range(blocks.firstUnit(block), blocks.firstUnit(block + 1))
          .map(own -> counter.count(own, cancellation))
          .reduce(0, Math::addExact);
    }

    @Override
    public String kernel() {
      return counter.kernel();
    }

    @Override
    public Optional<String> fallbackReason() {
      return counter.fallbackReason();
    }
  }
}
