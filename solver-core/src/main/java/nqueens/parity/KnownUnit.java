package nqueens.parity;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.parity.counter.KernelChoice;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.units.BalancedFamily;
import nqueens.parity.units.Family;
import nqueens.parity.units.LopsidedFamily;
import nqueens.parity.units.PlanVersion;
import nqueens.plan.CounterSettings;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.plan.UnitCounter;

/**
 * A small unit that takes the code paths of N = 28, with the value that the auditor gives for it.
 * These only test a machine, and are part of no count.
 */
public enum KnownUnit {
  BALANCED_14_AND_14(balanced(0b10110010011010, 0b01101001100101, 352), 5_245_976_214L),
  BALANCED_16_AND_12(balanced(0b11010100101101, 0b10110010110011, 96), 253_644_525L),
  LOPSIDED_18_AND_10(lopsided(0b11100111100011, 0b01111100011110), 1_049_166_445L);

  /** The heap that a counter of these units takes. */
  public static final long MEMORY = 64L << 20;

  private static final int SIZE = 28;

  /** Long enough to have the kernel chosen as for a real count of this board. */
  private static final double SECONDS_OF_A_LONG_COUNT = 1e6;

  @SuppressWarnings("ImmutableEnumChecker") // A plan never changes.
  private final ParityPlan plan;

  private final long value;

  KnownUnit(Family family, long value) {
    PlanId id =
        new PlanId(ParityEngine.NAME, PlanVersion.TWO.number(), Target.ALL, Board.plain(SIZE), 0);
    this.plan = new ParityPlan(id, List.of(family));
    this.value = value;
  }

  public long value() {
    return value;
  }

  /** Returns a counter whose unit 0 is this one. */
  public UnitCounter counter(boolean scalar) {

    KernelChoice kernel =
        scalar
            ? KernelChoice.scalar(MEMORY)
            : KernelChoice.forCount(SECONDS_OF_A_LONG_COUNT, MEMORY);
    return plan.counter(kernel, MEMORY);
  }

  /** Returns the auditor that {@link #value} is from. */
  public UnitCounter auditor() {
    return plan.auditor(new CounterSettings(4 * MEMORY, true));
  }

  /** The first two terms of a ring, on a grid of only so many row sets each way. */
  private static Family balanced(int anchor, int partner, int rowSets) {
    int[] all = Lines.subsets(SIZE / 2, Integer.bitCount(anchor)).toArray();
    int[] sets = IntStream.range(0, rowSets).map(at -> all[at * all.length / rowSets]).toArray();
    int[] weights = IntStream.range(0, rowSets).map(at -> 1 + at % 2).toArray();
    RowGrid grid = new RowGrid(sets, sets, weights, rowSets / 2);
    return BalancedFamily.listed(
        anchor, grid, List.of(new Ring(Columns.of(anchor, partner), 2, 1)));
  }

  private static Family lopsided(int rows, int columns) {
    return LopsidedFamily.listed(new Lines(0, rows), List.of(new Lines(0, columns)));
  }
}
