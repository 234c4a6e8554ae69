package nqueens.parity;

import java.util.ArrayList;
import java.util.List;

/** Makes units where there are no rings: one anchor with a run of consecutive partners. */
final class PartnerRuns {
  /** Keeps N = 27 at some 300,000 units of a few seconds, much like the rings of N = 28. */
  private static final int LENGTH = 32;

  private PartnerRuns() {}

  static int count(int partners) {
    return (partners + LENGTH - 1) / LENGTH;
  }

  static List<List<Term>> of(List<Term> terms) {
    List<List<Term>> units = new ArrayList<>();
    for (int from = 0; from < terms.size(); from += LENGTH) {
      units.add(terms.subList(from, Math.min(terms.size(), from + LENGTH)));
    }
    return units;
  }
}
