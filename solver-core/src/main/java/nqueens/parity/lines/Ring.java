package nqueens.parity.lines;

import java.util.ArrayList;
import java.util.List;

/**
 * The balanced terms of a ring, or of a part of one. Each is the one before, {@linkplain
 * Columns#rotate rotated}. A plan that has no rings lists each term as a ring of length 1.
 */
public record Ring(Columns start, int length, int weight) implements TermRun {
  /** Lists the terms of some rings, one ring after another. */
  public static List<Term> terms(List<Ring> rings, int boardSize) {
    List<Term> terms = new ArrayList<>();
    for (Ring ring : rings) {
      Columns columns = ring.start;
      for (int step = 0; step < ring.length; step++) {
        terms.add(new Term(columns, ring.weight));
        columns = columns.rotate(boardSize);
      }
    }
    return terms;
  }

  /** Cuts this ring into parts of so many terms. The last may have fewer. */
  public List<Ring> cut(int partLength, int boardSize) {
    List<Ring> parts = new ArrayList<>();
    Columns columns = start;
    for (int step = 0; step < length; step++) {
      if (step % partLength == 0) {
        parts.add(new Ring(columns, Math.min(partLength, length - step), weight));
      }
      columns = columns.rotate(boardSize);
    }
    return parts;
  }
}
