package nqueens.parity.units;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a list of terms into chunks of consecutive ones. Each chunk is a unit.
 *
 * @param length the terms in each unit but the last
 */
record TermChunks(int length) {
  /**
   * Returns the rule for the terms of one anchor. It keeps a unit of N = 27 under a few minutes.
   */
  static TermChunks ofPartners(int boardSize) {
    return new TermChunks(boardSize < 27 ? 32 : 16);
  }

  int count(int terms) {
    return (terms + length - 1) / length;
  }

  List<List<Term>> cut(List<Term> terms) {
    List<List<Term>> units = new ArrayList<>();
    for (int from = 0; from < terms.size(); from += length) {
      units.add(terms.subList(from, Math.min(terms.size(), from + length)));
    }
    return units;
  }
}
