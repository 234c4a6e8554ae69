package nqueens.parity.units;

import java.util.Arrays;
import nqueens.board.Board;
import nqueens.parity.lines.Lines;

/**
 * Predicts the time of a family from the expected lengths of its lists of placements. The constants
 * are seconds on a 3 GHz core with AVX2, fitted to plain boards of 18 to 28. They may be refitted,
 * because no unit's number depends on them.
 */
public final class CostModel {

  private static final double PER_TERM = 2e-5;
  private static final double PER_CELL = 1.5e-9;
  private static final double PER_TILE = 1e-6;
  private static final double PER_TILE_AND_ROW_SET = 2.5e-8;
  private static final double PER_PROBE = 6e-9;
  private static final double PER_PARTNER_SIEVED = 1e-11;
  private static final double PER_CELL_LAID_OUT = 4e-8;
  private static final double PER_ANCHOR_TILED = 1.5e-7;
  private static final double PER_LOPSIDED_CELL = 3e-9;
  private static final double PER_ANCHOR = 1e-6;
  private static final double PER_HIT = 9e-9;

  /** The shades' lists grow as the square root of the hits. */
  private static final double PER_SHADE_PLACEMENT = 4.5e-7;

  /** Beyond this size, balanced units were measured to take longer than their lists explain. */
  private static final int LAST_SIZE_UNSLOWED = 23;

  private static final double SLOWDOWN_PER_SIZE = 0.1;

  private static final double TILE_PLACEMENTS = 512;

  /** On a plain even board, the share of the cells that is counted. The rest are copied. */
  private static final double COUNTED_SHARE = 0.7;

  private final int size;
  private final boolean plain;

  /** Whether the plan has rings on an odd board too. */
  private final boolean oddRings;

  /** The share of the rows that have more than one candidate square. */
  private final double freeRows;

  /** The share of candidate squares where those rows cross as many columns. */
  private final double openSquares;

  public CostModel(Board board, PlanVersion version) {
    oddRings = version.oddRings;
    size = board.size();
    plain = board.isPlain();
    int[] choices = Arrays.stream(board.candidateMasks()).map(Integer::bitCount).toArray();
    double free = Arrays.stream(choices).filter(count -> count > 1).count();
    freeRows = free / size;
    openSquares =
        Arrays.stream(choices).filter(count -> count > 1).sum() / Math.max(1, free * free);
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
    double once =
        PER_CELL_LAID_OUT * family.evenSets() * family.oddSets()
            + PER_ANCHOR_TILED * anchors * (ring ? size / 2.0 : 1);
    double slowdown = plain ? 1 + SLOWDOWN_PER_SIZE * Math.max(0, size - LAST_SIZE_UNSLOWED) : 1;
    return slowdown * (once + family.terms() * possible * (PER_TERM + term));
  }

  double seconds(LopsidedFamily family) {
    int queens = family.anchor().rows().size();
    int partners = family.anchor().partnerQueens(size);
    double cells = family.anchor().cells(size);
    // Each two queens of an anchor and a partner make it less likely that they fit, and the more so
    // the fuller the colour is.
    double perPair = (2.1 + 4.5 * (queens + partners) / size) / size;
    double hits = cells * placements(partners) * Math.exp(-perPair * queens * partners);
    // On an even board, the partner is denied the main diagonal.
    hits /= size % 2 == 0 ? 2 : 1;
    double perAnchor = PER_ANCHOR + PER_SHADE_PLACEMENT * Math.sqrt(hits) + PER_HIT * hits;
    return family.terms() * (PER_TERM + PER_LOPSIDED_CELL * cells + placements(queens) * perAnchor);
  }

  private double matrix(double anchorSets, int anchorQueens, double partnerSets, int queens) {
    double tiles = 1 + anchorSets * placements(anchorQueens) / TILE_PLACEMENTS;
    double partners = partnerSets * placements(queens);
    // The share of survivors falls as a power of the number of tiles, faster with more queens.
    double exponent = Math.max(0.1, 4.4 * queens / size - 0.7);
    double survival = Math.min(1, Math.pow(tiles / 4, -exponent));
    double perTile =
        PER_TILE
            + PER_TILE_AND_ROW_SET * partnerSets
            + partners * (PER_PROBE * survival + PER_PARTNER_SIEVED);
    // On an odd board, mirroring the rows halves the cells.
    double counted = !plain ? 1 : size % 2 == 0 ? COUNTED_SHARE : 0.5;
    return PER_CELL * anchorSets * partnerSets + counted * tiles * perTile;
  }

  /**
   * Estimates a class's placements on one row set: the orders of its queens (by Stirling's
   * formula), times the chance that every square is open and that no two queens attack.
   */
  private double placements(int queens) {
    double free = Math.max(1, queens * freeRows);
    double lines = Math.max(3, size / 2.0);
    double attack = 2 * (2 * lines - 1) / (3 * lines * (lines - 1));
    double orders = Math.sqrt(2 * Math.PI * free) * Math.pow(free / Math.E, free);
    return orders * Math.pow(openSquares, free) * Math.pow(1 - attack, free * (free - 1) / 2);
  }
}
