package nqueens.parity;

import java.util.List;
import nqueens.board.Board;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.units.Family;
import nqueens.parity.units.LopsidedFamily;
import nqueens.parity.units.Term;
import nqueens.parity.units.UnitNumbering;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/** Describes the units of a parity plan in one line, for the files in {@code pins/}. */
public final class Pin {
  private static final int MAX_SIZE_FOR_ALL_TERMS = 22;
  private static final int MAX_SIZE_FOR_ALL_VALUES = 15;
  private static final int MAX_SIZE_FOR_SOME_VALUES = 20;
  private static final int SAMPLED_FAMILIES = 40;
  private static final int SAMPLED_VALUES = 3;

  private Pin() {}

  public static String of(Board board, int version, UnitNumbering numbering) {
    return of(new PlanId("parity", version, Target.ALL, board, 0), numbering);
  }

  public static String of(PlanId id, UnitNumbering numbering) {
    Board board = id.board();
    Plan plan = ParityEngine.restore(id);
    return plan.size()
        + " "
        + plan.blockSize()
        + " "
        + meaning(board, numbering)
        + " "
        + values(plan);
  }

  /** Digests where every family starts, and the rows and terms of all or of a spread of them. */
  private static Digest meaning(Board board, UnitNumbering numbering) {
    boolean all = board.size() <= MAX_SIZE_FOR_ALL_TERMS;
    long gap = all ? 1 : numbering.size() / SAMPLED_FAMILIES;
    Digest digest = new Digest();
    long nextSampled = 0;
    long first = 0;
    for (Family family : numbering.families()) {
      digest.add(first, family.anchor(), family.evenSets(), family.oddSets());
      if (first >= nextSampled || first + family.units() == numbering.size()) {
        nextSampled = first + gap;
        addRows(digest, numbering.rows(family));
        List<List<Term>> units = numbering.units(family);
        for (long unit = first; unit < first + family.units(); unit++) {
          addTerms(digest, units.get(numbering.placeInFamily(unit)));
        }
      }
      first += family.units();
    }
    for (LopsidedFamily family : numbering.lopsidedFamilies()) {
      digest.add(first, family.rows().onBoard(), family.blackQueens(board.size()));
      if (first >= nextSampled) {
        nextSampled = first + gap;
        for (long unit = first; unit < first + family.units(); unit++) {
          numbering
              .lopsidedTerms(unit)
              .forEach(term -> digest.add(term.columns().onBoard(), term.weight()));
          digest.add(unit);
        }
      }
      first += family.units();
    }
    return digest;
  }

  /** The weights along the four edges of a grid fix all the others. */
  private static void addRows(Digest digest, RowGrid grid) {
    int[] evens = grid.sets(0);
    int[] odds = grid.sets(1);
    for (int even = 0; even < evens.length; even++) {
      digest.add(evens[even], grid.weight(even, 0), grid.weight(even, odds.length - 1));
    }
    for (int odd = 0; odd < odds.length; odd++) {
      digest.add(odds[odd], grid.weight(0, odd), grid.weight(evens.length - 1, odd));
    }
  }

  private static void addTerms(Digest digest, List<Term> terms) {
    digest.add(terms.size());
    for (Term term : terms) {
      Columns columns = term.columns();
      digest.add(columns.anchor().onBoard(), columns.partner().onBoard(), term.weight());
    }
  }

  private static String values(Plan plan) {
    int n = plan.id().board().size();
    if (n > MAX_SIZE_FOR_SOME_VALUES) {
      return "-";
    }
    long gap = n <= MAX_SIZE_FOR_ALL_VALUES ? 1 : plan.size() / SAMPLED_VALUES + 1;
    UnitCounter counter = plan.counter(new CounterSettings(64 << 20, true));
    Digest digest = new Digest();
    for (long unit = gap / 2; unit < plan.size(); unit += gap) {
      digest.add(counter.count(unit, Cancellation.NEVER));
    }
    return digest.toString();
  }
}
