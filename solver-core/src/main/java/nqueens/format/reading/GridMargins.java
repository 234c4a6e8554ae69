package nqueens.format.reading;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What stands round the squares of a grid, as its first lines show.
 *
 * @param ranksBefore whether each row starts with its number
 * @param ranksAfter whether each row ends with it
 * @param openLeft whether squares are parted by bars, with none before the first
 * @param openRight whether there is none after the last
 * @param longest the length of the longest of those lines
 * @param looksDrawn whether those lines are mostly squares, so that a fault in them is a grid's
 */
public record GridMargins(
    boolean ranksBefore,
    boolean ranksAfter,
    boolean openLeft,
    boolean openRight,
    int longest,
    boolean looksDrawn) {
  static final Pattern RANK_BEFORE = Pattern.compile("^[| ]*+(\\d{1,5})(?!\\d)[:)]?");
  static final Pattern RANK_AFTER = Pattern.compile("(?<!\\d)(\\d{1,5})[| ]*+$");

  private static final Pattern BLANK_BETWEEN_BARS = Pattern.compile("\\| ++\\|");
  private static final int LINES = 12;
  private static final int MAX_LENGTH = 4000;
  private static final int RANKS = 3;
  private static final int MAX_DIGITS = 9;

  /** Looks at the first lines of an input. */
  public static GridMargins of(List<Line> start) {
    List<String> lines =
        start.stream()
            .filter(Line::isData)
            .map(Line::data)
            .map(data -> data.length() > MAX_LENGTH ? data.substring(0, MAX_LENGTH) : data)
            .filter(data -> !namesColumns(data))
            .limit(LINES)
            .toList();
    int longest = lines.stream().mapToInt(String::length).max().orElse(0);
    List<String> rows = lines.stream().filter(line -> !isNumber(line, longest)).toList();
    boolean ranksBefore = areRanks(rows, RANK_BEFORE);
    boolean ranksAfter = areRanks(rows, RANK_AFTER);
    List<String> barred = ranksBefore || ranksAfter ? List.of() : withBars(start);
    return new GridMargins(
        ranksBefore,
        ranksAfter,
        barred.stream().anyMatch(row -> !row.startsWith("|")),
        barred.stream().anyMatch(row -> !row.endsWith("|")),
        longest,
        looksDrawn(rows, ranksBefore || ranksAfter));
  }

  /** Tells whether a line is such as {@code a b c d} or {@code 0 1 2 3}. */
  static boolean namesColumns(String line) {
    String[] names = line.replaceAll("[|,;+]", " ").strip().split(" +");
    String[] parts = names.length == 1 ? names[0].split("") : names;
    return parts.length >= RANKS
        && (countUp(parts, 'a') || countUp(parts, 'A') || countUp(parts, 0) || countUp(parts, 1));
  }

  /** Tells whether a line is a number, and not a row of 0 and 1. */
  boolean isNumber(String line) {
    return isNumber(line, longest);
  }

  private static boolean isNumber(String line, int longest) {
    return !line.isEmpty()
        && line.length() <= MAX_DIGITS
        && line.chars().allMatch(Tokens::isDigit)
        && (2 * line.length() < longest
            || ((line.length() < longest || line.length() <= 2)
                && line.chars().anyMatch(digit -> digit > '1')));
  }

  /** Returns a row with the outer bars that it lacks, if its squares are parted by bars. */
  String closed(String row) {
    return row.contains("|") ? (openLeft ? "| " : "") + row + (openRight ? " |" : "") : row;
  }

  private static List<String> withBars(List<Line> lines) {
    return lines.stream()
        .filter(Line::isData)
        .map(Line::data)
        .filter(row -> BLANK_BETWEEN_BARS.matcher(row).find())
        .toList();
  }

  private static boolean countUp(String[] names, int first) {
    return IntStream.range(0, names.length)
        .allMatch(
            index ->
                names[index].equals(
                    first <= 1
                        ? String.valueOf(first + index)
                        : Character.toString(first + index)));
  }

  private static boolean areRanks(List<String> rows, Pattern rank) {
    int[] ranks =
        rows.stream()
            .limit(RANKS)
            .map(rank::matcher)
            .filter(Matcher::find)
            .mapToInt(found -> Integer.parseInt(found.group(1)))
            .toArray();
    return ranks.length == RANKS
        && Math.abs(ranks[1] - ranks[0]) == 1
        && ranks[2] - ranks[1] == ranks[1] - ranks[0];
  }

  private static boolean looksDrawn(List<String> rows, boolean hasRanks) {
    String all = GridRows.withoutDecimals(String.join(" ", rows));
    long bits = all.chars().filter(character -> character == '0' || character == '1').count();
    long cells = all.chars().filter(character -> Cells.ALL.indexOf(character) >= 0).count();
    long others = all.chars().filter(character -> Cells.PADDING.indexOf(character) < 0).count();
    others -= cells + (hasRanks ? rows.size() : 0);
    return cells > 3 * others && (cells > 2 * bits || cells >= 9);
  }
}
