package nqueens.parity.counter;

import java.util.Arrays;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.MomentBound;

/** Cells that are counted together: some anchor row sets against some partner row sets. */
final class Rectangle {
  /** A bit for each of its layout's four tiers that it holds. */
  final int tiers;

  final int anchorParity;
  final int[] anchorSets;
  final int[] partnerSets;

  /** For each partner set, the greatest {@link MomentBound#spread} with any of the anchor sets. */
  final int[] spreads;

  private final int start;

  Rectangle(int tiers, int anchorParity, int[] anchorSets, int[] partnerSets, int start) {
    this.tiers = tiers;
    this.anchorParity = anchorParity;
    this.anchorSets = anchorSets;
    this.partnerSets = partnerSets;
    this.start = start;
    this.spreads =
        MomentBound.maxSpreads(
            onBoard(anchorParity, anchorSets), onBoard(1 - anchorParity, partnerSets));
  }

  private static int[] onBoard(int parity, int[] sets) {
    int[] masks = new int[sets.length];
    Arrays.setAll(masks, index -> new Lines(parity, sets[index]).onBoard());
    return masks;
  }

  /** Returns where a cell is stored, given the indexes of its two sets. */
  int cell(int anchor, int partner) {
    return start
        + partner / Cells.STRIP * stripStride()
        + anchor * Cells.STRIP
        + partner % Cells.STRIP;
  }

  /** Returns the distance between the cells of one strip of partner sets and those of the next. */
  int stripStride() {
    return anchorSets.length * Cells.STRIP;
  }

  /** Returns where the next rectangle can be stored. */
  int end() {
    return start + (partnerSets.length + Cells.STRIP - 1) / Cells.STRIP * stripStride();
  }
}
