package nqueens.parity.units;

import java.util.Arrays;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.OpenLines;

/**
 * Predicts the time of a family from the expected lengths of its lists of placements. The constants
 * are seconds on a 2.6 GHz Xeon with AVX-512, fitted to each colour of the plain boards of 16 to
 * 30. They may be refitted, because no unit's number depends on them.
 */
public final class CostModel {

  private static final double PER_TERM = 1.2e-5;
  private static final double PER_CELL = 1e-9;
  private static final double PER_TILE = 3e-7;
  private static final double PER_TILE_AND_ROW_SET = 5e-9;
  private static final double PER_PROBE = 4.8e-9;
  private static final double PER_CELL_LAID_OUT = 4e-8;
  private static final double PER_ANCHOR_TILED = 1.5e-7;
  private static final double PER_SMALL_PLACEMENT = 9e-11;
  private static final double PER_SHADE_PLACEMENT = 2.6e-8;
  private static final double PER_HIT = 1.4e-9;

  private static final double TILE_PLACEMENTS = 512;

  /** On smaller boards a family's tiles stay in memory from unit to unit. */
  private static final int FIRST_SIZE_TILED_AGAIN = 23;

  /**
   * The share of a plain board's cells that is counted, for even and odd N. The rest are copied.
   */
  private static final double[] COUNTED_SHARES = {0.55, 0.4};

  /** The share of a ranked anchor's cells and hits that is counted, at the mean spread. */
  private static final double RANKED_SHARE = 0.55;

  private final int size;
  private final boolean plain;

  /** Whether the plan has rings on an odd board too. */
  private final boolean oddRings;

  /** The share of the rows that have more than one candidate square. */
  private final double freeRows;

  /**
   * The share of candidate squares where those rows cross as many columns that their colour may
   * take.
   */
  private final double openSquares;

  public CostModel(Board board, PlanVersion version) {
    oddRings = version.oddRings;
    size = board.size();
    plain = board.isPlain();
    int[] choices = Arrays.stream(board.candidateMasks()).map(Integer::bitCount).toArray();
    double free = Arrays.stream(choices).filter(count -> count > 1).count();
    freeRows = free / size;
    OpenLines open = new OpenLines(board);
    double squares =
        IntStream.range(0, size)
            .filter(row -> choices[row] > 1)
            .mapToDouble(row -> Math.min(free, Integer.bitCount(open.inOpenColumns(row))))
            .sum();
    openSquares = Arrays.stream(choices).filter(count -> count > 1).sum() / Math.max(1, squares);
  }

  double seconds(BalancedFamily family) {
    int queens = family.queens();
    int others = Lines.count(size, 0) - queens;
    int partners = queens - size % 2;
    double black = matrix(family.evenSets(), queens, family.oddSets(), partners);
    double white = matrix(family.oddSets(), others, family.evenSets(), others);
    double blackShare = (double) (queens + partners) / size;
    // A colour keeps its matrix unless it has one of the columns that wrap round a ring.
    boolean ring = plain && (size % 2 == 0 || oddRings);
    int wrapping = 1 + size % 2;
    double blackKept = ring ? Math.pow(1 - blackShare, wrapping) : 0;
    double whiteKept = ring ? Math.pow(blackShare, wrapping) : 0;
    double term = (1 - blackKept) * black + (1 - whiteKept) * white;
    // The moment bound rules out ever more terms as one colour nears 0.8 N queens.
    double possible =
        Math.max(0.05, Math.min(1, (0.8 - Math.max(blackShare, 1 - blackShare)) / 0.14));
    double anchors = family.evenSets() * placements(queens) + family.oddSets() * placements(others);
    double tilings = ring ? size / 2.0 / wrapping : 1;
    tilings *= ring && size >= FIRST_SIZE_TILED_AGAIN ? family.units() : 1;
    double once = PER_CELL_LAID_OUT * family.cells() + PER_ANCHOR_TILED * anchors * tilings;
    return once + family.terms() * possible * (PER_TERM + term);
  }

  double seconds(LopsidedFamily family) {
    LargeAnchor anchor = family.anchor();
    int queens = anchor.rows().size();
    int partners = anchor.partnerQueens(size);
    int small = size - queens - partners;
    double spread = anchor.relativeSpread(size);
    double share = anchor.ranked() ? Math.min(1, RANKED_SHARE * spread * spread) : 1;
    double probes = placements(small / 2) * Math.pow(placements(small - small / 2), 0.27);
    double matrix = share * anchor.cells(size) * (PER_CELL + PER_SMALL_PLACEMENT * probes);
    double hits = hits(size, anchor);
    // The more queens a partner has, the fewer pairs of its shades' placements are hits.
    double listed = Math.pow(1.66, partners) * Math.pow(hits, 0.4);
    double perAnchor = PER_SHADE_PLACEMENT * listed + PER_HIT * share * hits;
    return family.terms() * (PER_TERM + matrix + placements(queens) * perAnchor);
  }

  /** Estimates how many partners an anchor of a large colour leaves free. */
  static double hits(int size, LargeAnchor anchor) {
    int queens = anchor.rows().size();
    int partners = anchor.partnerQueens(size);
    // Each two queens of an anchor and a partner make it less likely that they fit, and the more so
    // the fuller the colour is, and the closer its rows.
    double perPair = (9.8 * (queens + partners) / size - 0.63) / size;
    perPair *= 1.33 - 0.3 * anchor.relativeSpread(size);
    double all = 2.9 * anchor.cells(size) * placements(size, partners);
    // On an even board, the partner is denied the main diagonal.
    return all * Math.exp(-perPair * queens * partners) / (size % 2 == 0 ? 2 : 1);
  }

  private double matrix(double anchorSets, int anchorQueens, double partnerSets, int queens) {
    double tiles = 1 + anchorSets * placements(anchorQueens) / TILE_PLACEMENTS;
    double partners = partnerSets * placements(queens);
    // The share of survivors falls as a power of the number of tiles, faster with more queens.
    double exponent = Math.max(0.1, 2.6 * queens / size - 0.24);
    double survival = Math.min(1, Math.pow(tiles / 4, -exponent));
    double perTile =
        PER_TILE + PER_TILE_AND_ROW_SET * partnerSets + PER_PROBE * partners * survival;
    double counted = plain ? COUNTED_SHARES[size % 2] : 1;
    return PER_CELL * anchorSets * partnerSets + counted * tiles * perTile;
  }

  /**
   * Estimates a class's placements on one row set: the orders of its queens (by Stirling's
   * formula), times the chance that every square is open and that no two queens attack.
   */
  private double placements(int queens) {
    double free = Math.max(1, queens * freeRows);
    return placements(size, free) * Math.pow(openSquares, free);
  }

  private static double placements(int size, double free) {
    double lines = Math.max(3, size / 2.0);
    double attack = 2 * (2 * lines - 1) / (3 * lines * (lines - 1));
    double orders = Math.sqrt(2 * Math.PI * free) * Math.pow(free / Math.E, free);
    return orders * Math.pow(1 - attack, free * (free - 1) / 2);
  }
}
