package nqueens.format.reading;

import nqueens.format.reading.Group.Style;

/** Follows what stands between the numbers of a group, which shows whether they come in pairs. */
final class Separators {
  private int commas;
  private boolean hasOther;
  private boolean hasArrow;

  private int gaps;
  private int arrowsInPairs;
  private int arrowsBetweenPairs;
  private int commasInPairs;
  private boolean tightBetweenPairs;
  private boolean commaBetweenPairs;

  void comma() {
    commas++;
  }

  void arrow() {
    hasArrow = true;
  }

  void other() {
    hasOther = true;
  }

  /** Takes the gap before a number that is not the first of its group. */
  void endGap(boolean endsInBlank, long line) {
    if (commas > 1 && !hasOther) {
      throw TextInput.error(line, "a number is missing between two commas");
    }
    boolean tight = commas == 1 && !hasOther && !hasArrow && !endsInBlank;
    if (gaps++ % 2 == 0) {
      arrowsInPairs += hasArrow ? 1 : 0;
      commasInPairs += tight ? 1 : 0;
    } else {
      arrowsBetweenPairs += hasArrow ? 1 : 0;
      tightBetweenPairs |= tight;
      commaBetweenPairs |= commas > 0;
    }
    clearGap();
  }

  /** Tells whether the gaps so far rule out pairs, so that plain ones need not be followed. */
  boolean showAList() {
    return arrowsInPairs + arrowsBetweenPairs == 0 && (tightBetweenPairs || commasInPairs == 0);
  }

  void skip(int plainGaps) {
    gaps += plainGaps;
  }

  void clearGap() {
    commas = 0;
    hasOther = false;
    hasArrow = false;
  }

  /** Ends a group, and returns its style if the separators show one. */
  Style endGroup(Style otherwise, long line) {
    int pairs = gaps % 2 == 1 ? (gaps + 1) / 2 : -1;
    int arrows = arrowsInPairs + arrowsBetweenPairs;
    Style style = otherwise;
    if (arrows == pairs && arrowsBetweenPairs == 0) {
      style = Style.MAP;
    } else if (arrows > 0 && arrows < gaps) {
      throw TextInput.error(line, "some of the numbers are joined in pairs, and some are not");
    } else if (pairs > 1 && commasInPairs == pairs && !tightBetweenPairs) {
      style = commaBetweenPairs ? Style.LOOSE_PAIRS : Style.COMMA_PAIRS;
    }
    gaps = 0;
    arrowsInPairs = 0;
    arrowsBetweenPairs = 0;
    commasInPairs = 0;
    tightBetweenPairs = false;
    commaBetweenPairs = false;
    return style;
  }
}
