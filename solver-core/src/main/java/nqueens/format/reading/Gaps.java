package nqueens.format.reading;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The gaps that a text has. A <i>gap</i> is all that stands between two numbers, as a set of bits.
 * The larger of two parts more strongly: {@code 1,2 2,4; 1,3 2,1} is two groups of two pairs.
 *
 * @param usual the commonest within a line, which ranks as 0. It is 0 if no line has two numbers
 * @param ranked all that occur, and 0
 */
record Gaps(int usual, SortedSet<Integer> ranked) {
  static final int SQUARE = 1; // between the row and the column of b4
  static final int JOINT = 1 << 1; // as in 1: 2, 1 -> 2 or 1/2
  static final int SPACE = 1 << 2;
  static final int COMMA = 1 << 3;
  static final int QUOTE = 1 << 4;
  static final int TAB = 1 << 5;
  static final int WRAP = 1 << 6; // a line end inside brackets
  static final int FULL_STOP = 1 << 7;
  static final int BAR = 1 << 8;
  static final int SEMICOLON = 1 << 9;
  static final int LINE = 1 << 10;
  static final int LABEL = 1 << 11;
  static final int BLANK_LINE = 1 << 12;
  static final int PROSE = 1 << 13;
  static final int BRACKET = 1 << 14; // for each that closes, or that opens if those are more
  static final int END = Integer.MAX_VALUE;

  /** The signs that nobody types by mistake for a blank or a comma. */
  static final int DELIBERATE = SQUARE | JOINT | FULL_STOP | BAR | SEMICOLON;

  /** Scans some lines, and so refuses them if they are not made of numbers. */
  static Gaps of(Line.Source lines, boolean isCut) throws IOException {
    Map<Integer, Integer> counts = new LinkedHashMap<>();
    for (NumberScanner numbers = new NumberScanner(lines, isCut, 0); numbers.hasNext(); ) {
      numbers.take();
      counts.merge(numbers.gap, 1, Integer::sum);
    }
    counts.remove(END);
    int usual =
        counts.keySet().stream()
            .filter(gap -> gap < LINE && (gap & WRAP) == 0)
            .max(Comparator.comparingInt(gap -> counts.getOrDefault(gap, 0)))
            .orElse(0);
    SortedSet<Integer> ranked = new TreeSet<>(List.of(0));
    counts.keySet().forEach(gap -> ranked.add(ranked(gap, usual)));
    return new Gaps(usual, ranked);
  }

  /** Leaves out the blanks and commas that only pad a stronger sign. */
  static int trimmed(int signs) {
    boolean isStrong = signs >= WRAP || (signs & JOINT) != 0;
    return isStrong ? signs & ~(SPACE | COMMA | QUOTE | TAB) : Math.min(signs, TAB);
  }

  static int ranked(int gap, int usual) {
    return gap == usual ? 0 : gap & ~(usual & DELIBERATE);
  }
}
