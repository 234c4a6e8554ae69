package nqueens.parity;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.parity.counter.KernelChoice;
import nqueens.parity.counter.KernelReview;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.LargeAnchor;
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
 * A small unit that takes the code paths of N = 28 or 29, with the value that the auditor gives for
 * it. These only test a machine, and are part of no count.
 */
public enum KnownUnit {
  BALANCED_14_AND_14(28, balanced(28, 0b10110010011010, 0b01101001100101, 352), 5_245_976_214L),
  BALANCED_16_AND_12(28, balanced(28, 0b11010100101101, 0b10110010110011, 96), 253_644_525L),
  BALANCED_15_AND_14(29, balanced(29, 0b101100100110101, 0b01101001100101, 96), 1_309_218_876L),
  LOPSIDED_18_AND_10(28, lopsided(0b11100111100011, 0, 0b01111100011110), 1_049_166_445L),
  /** It is summed by region, as the larger ones of N = 29 are. */
  LOPSIDED_14_AND_11(25, lopsided(0b1101010100011, 1, 0b110110010101), 1_316_307_040L);

  /** The heap that a counter of these units takes. */
  public static final long MEMORY = 64L << 20;

  /** Long enough to have the kernel chosen as for a real count of this board. */
  private static final double SECONDS_OF_A_LONG_COUNT = 1e6;

  @SuppressWarnings("ImmutableEnumChecker") // A plan never changes.
  private final ParityPlan plan;

  private final long value;

  KnownUnit(int size, Family family, long value) {
    PlanId id =
        new PlanId(ParityEngine.NAME, PlanVersion.THREE.number(), Target.ALL, Board.plain(size), 0);
    this.plan = new ParityPlan(id, List.of(family));
    this.value = value;
  }

  public long value() {
    return value;
  }

  /** Returns a counter whose unit 0 is this one. */
  public UnitCounter counter(boolean scalar) {

    return scalar
        ? plan.counter(KernelChoice.scalar(MEMORY), MEMORY)
        : new ParityCounter(plan, KernelReview.forCount(SECONDS_OF_A_LONG_COUNT, MEMORY), MEMORY);
  }

  /** Returns the auditor that {@link #value} is from. */
  public UnitCounter auditor() {
    return plan.auditor(new CounterSettings(4 * MEMORY, true));
  }

  /** The first two terms of a ring, on a grid of only so many row sets each way. */
  private static Family balanced(int size, int anchor, int partner, int rowSets) {
    int[] evens = spread(Lines.count(size, 0), anchor, rowSets);
    int[] odds = spread(Lines.count(size, 1), partner, rowSets);
    int[] weights = IntStream.range(0, rowSets).map(at -> 1 + at % 2).toArray();
    RowGrid grid = new RowGrid(evens, odds, weights, rowSets / 2);
    return BalancedFamily.listed(
        anchor, grid, List.of(new Ring(Columns.of(anchor, partner), 2, 1)));
  }

  /** Picks evenly among the sets that have as many lines as one. */
  private static int[] spread(int lines, int like, int count) {
    int[] all = Lines.subsets(lines, Integer.bitCount(like)).toArray();
    return IntStream.range(0, count).map(at -> all[at * all.length / count]).toArray();
  }

  /** An anchor on even rows. On odd columns it is white, and ranked. */
  private static Family lopsided(int rows, int columnParity, int columns) {
    LargeAnchor anchor = new LargeAnchor(new Lines(0, rows), columnParity, columnParity == 1);
    return LopsidedFamily.listed(anchor, List.of(new Lines(columnParity, columns)));
  }
}
