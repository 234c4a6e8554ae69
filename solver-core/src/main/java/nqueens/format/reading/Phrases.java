package nqueens.format.reading;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rewrites the wordy ways to give a number or a square, so that no form needs to know them. */
final class Phrases {
  private record Rewrite(String hint, Pattern pattern, String replacement) {
    Rewrite(String hint, String pattern, String replacement) {
      this(hint, Pattern.compile("(?i)" + pattern), replacement);
    }
  }

  /** R starts each line of numbers with the index of the first, as in {@code [1] 2 4 1 3}. */
  static final Pattern INDEX = Pattern.compile("^\\[\\d{1,9},?\\] ++(?=\\d)");

  private static final List<Rewrite> REWRITES =
      List.of(
          new Rewrite("np.", "np\\.\\w{1,9}\\(([\\d.]{1,12})\\)", "$1"),
          new Rewrite("dtype", ", ?dtype=[\\w.]{1,20}", ""),
          new Rewrite("..", "\\barray[12]d\\((?:\\d{1,9}\\.\\.\\d{1,9}, {0,9}){1,2}", "("),
          new Rewrite("(", "\\b(?:np\\.)?(?:array|tensor|matrix)\\(", "("),
          new Rewrite("map[", "\\bmap\\[", "["),
          new Rewrite("int(", "; ?int\\(\\d{1,9}\\.\\.\\d{1,9}\\)", ""),
          new Rewrite("</values>", "^.{0,200}?<values>([^<]*+)</values>.*", "values:$1"),
          new Rewrite(" ?", "(?<=\\]) \\?$", ""),
          new Rewrite("- ", "^- (?=\\d++$|[\\[(])", ""),
          new Rewrite("] ", INDEX.pattern(), ""),
          new Rewrite("\uD83D\uDC51", "\uD83D\uDC51", "Q"));

  private static final Pattern TRUTH = Pattern.compile("(?i)\\b(?:(true)|false)\\b");

  /** Such as {@code row 1, column 5}, either way round. */
  private static final Pattern ROW_AND_COLUMN =
      Pattern.compile(
          "(?i)\\brow\\W{0,4}(\\d{1,9})\\D{1,30}?\\bcol(?:umn)?\\W{0,4}(\\d{1,9})"
              + "|\\bcol(?:umn)?\\W{0,4}(\\d{1,9})\\D{1,30}?\\brow\\W{0,4}(\\d{1,9})");

  /** Such as {@code Queen 1 is in column 5} or {@code Row 1: 5}. */
  private static final Pattern NUMBERED_QUEEN =
      Pattern.compile("(?i)(?:queen|row) ?#?(\\d{1,9})(?:[:=]| \\D{0,30}?)[ :=>]*+(\\d{1,9})\\.?");

  /** Such as {@code q[1] = 5} or {@code 'Q1': 5}. */
  private static final Pattern VARIABLE =
      Pattern.compile("\\b[A-Za-z]{1,6}_?[\\[(]?(\\d{1,9})[\\])]?['\"]? {0,9}[:=] {0,9}(?=\\d)");

  private static final Pattern BETWEEN_VARIABLES = Pattern.compile("[\\d ,;:.{}\\[\\]'\"]*");

  private Phrases() {}

  /** Rewrites what a programming language puts round its numbers. */
  static String withoutTypes(String text) {
    String plain = text;
    for (Rewrite rewrite : REWRITES) {
      if (plain.contains(rewrite.hint)) {
        plain = rewrite.pattern.matcher(plain).replaceAll(rewrite.replacement);
      }
    }
    String bits = TRUTH.matcher(plain).replaceAll(word -> word.group(1) == null ? "0" : "1");
    return bits.chars().anyMatch(Character::isLetter) ? plain : bits;
  }

  /** Returns the squares that a line gives in words, as pairs, or nothing if it gives none. */
  static String squares(String text) {
    String pairs =
        ROW_AND_COLUMN
            .matcher(text)
            .results()
            .map(
                found ->
                    found.group(1) == null
                        ? pair(found.group(4), found.group(3))
                        : pair(found.group(1), found.group(2)))
            .collect(Collectors.joining());
    if (!pairs.isEmpty()) {
      return pairs;
    }
    Matcher queen = NUMBERED_QUEEN.matcher(text);
    if (queen.matches()) {
      return queen.group(1) + ":" + queen.group(2);
    }
    String map = VARIABLE.matcher(text).replaceAll("$1:");
    return !map.equals(text) && BETWEEN_VARIABLES.matcher(map).matches() ? map : "";
  }

  private static String pair(String row, String column) {
    return "(" + row + "," + column + ")";
  }
}
