package nqueens.parity;

import java.util.List;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.LopsidedTerm;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.lines.Term;
import nqueens.parity.units.BalancedFamily;
import nqueens.parity.units.Family;
import nqueens.parity.units.LopsidedFamily;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/** Describes the units of a parity plan in one line, for the files in {@code pins/}. */
final class Pin {
  private static final int MAX_SIZE_FOR_ALL_TERMS = 22;
  private static final int MAX_SIZE_FOR_ALL_VALUES = 15;
  private static final int MAX_SIZE_FOR_SOME_VALUES = 20;
  private static final int SAMPLED_FAMILIES = 40;
  private static final int SAMPLED_VALUES = 3;

  private Pin() {}

  static String of(ParityPlan plan) {
    return plan.size() + " " + plan.blockSize() + " " + meaning(plan) + " " + values(plan);
  }

  /** Digests where every family starts, and the rows and terms of all or of a spread of them. */
  private static Digest meaning(ParityPlan plan) {
    int n = plan.id().board().size();
    long gap = n <= MAX_SIZE_FOR_ALL_TERMS ? 1 : plan.size() / SAMPLED_FAMILIES;
    Digest digest = new Digest();
    long nextSampled = 0;
    long first = 0;
    for (Family each : plan.families()) {
      if (each instanceof BalancedFamily family) {
        digest.add(first, family.anchor(), family.evenSets(), family.oddSets());
        if (first >= nextSampled || first + family.units() == plan.size()) {
          nextSampled = first + gap;
          addRows(digest, family.grid().get());
          family.runs().forEach(rings -> addTerms(digest, Ring.terms(rings, n)));
        }
      } else if (each instanceof LopsidedFamily family) {
        digest.add(first, family.anchor().rows().onBoard(), family.anchor().blackQueens(n));
        if (first >= nextSampled) {
          nextSampled = first + gap;
          addPartners(digest, family.anchor(), n);
          long unit = first;
          for (List<LopsidedTerm> terms : family.runs()) {
            terms.forEach(term -> digest.add(term.columns().onBoard(), term.weight()));
            digest.add(unit++);
          }
        }
      }
      first += each.units();
    }
    return digest;
  }

  private static void addPartners(Digest digest, LargeAnchor anchor, int n) {
    if (anchor.ranked()) {
      for (int set : anchor.partnerColumns(n)) {
        digest.add(set, anchor.weight(set, n));
      }
    }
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
