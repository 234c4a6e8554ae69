package nqueens.format.reading;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What stands round and between the squares of a grid, as the first lines of a text show. */
final class GridStyle {
  private static final Pattern RANK_BEFORE =
      Pattern.compile("^[|\"\\s]*+(\\d{1,5})(?!\\d|\\.0)[\":)]?");
  private static final Pattern RANK_AFTER = Pattern.compile("(?<!\\d)(\\d{1,5})[|\"\\s]*+$");
  private static final Pattern BOXES = Pattern.compile("\\s*+(?:\\[ ?[^\\[\\]]? ?\\]\\s*+){2,}+");
  private static final Pattern DECIMAL =
      Pattern.compile("(?<![\\d.])(\\d++)\\.0*+(?:[eE]\\+00)?(?![\\d.])");

  /** A long list, of which the start says enough. */
  private static final Pattern LIST = Pattern.compile("^((?:[^2-9]{0,9}+[2-9]){50}).{1000,}");

  /** A row with only blank and blocked squares, which passes for a rule. */
  private static final Pattern BLOCKS = Pattern.compile("(?=.*[#*])(?=.*[,;|\t])[#*,;|\\s]*+");

  private static final int LINES = 200;

  private final List<String> lines;
  private final int longest;
  private final boolean ranksBefore;
  private final boolean ranksAfter;

  /** What parts the squares if some are blank, and else nothing. */
  private String delimiter = "";

  private boolean closedLeft;
  private boolean closedRight;

  GridStyle(List<Line> start) {
    lines =
        start.stream()
            .filter(line -> line.isData() || BLOCKS.matcher(line.data()).matches())
            .limit(LINES)
            .map(line -> LIST.matcher(line.data()).replaceFirst("$1"))
            .filter(data -> !namesColumns(data))
            .toList();
    longest = lines.stream().mapToInt(String::length).max().orElse(0);
    List<String> rows = lines.stream().filter(line -> !isNumber(line)).toList();
    ranksBefore = areRanks(rows, RANK_BEFORE);
    ranksAfter = areRanks(rows, RANK_AFTER);
    List<String> bare = rows.stream().map(this::bare).toList();
    if (bare.stream().allMatch(row -> row.matches("[^2-9\\[({]*+"))) {
      findDelimiter(bare);
    }
  }

  /** Tells whether the text is mostly squares, or has several rows of them among other lines. */
  boolean looksDrawn() {
    List<String> all = lines.stream().map(line -> isNumber(line) ? "9" : squares(line)).toList();
    long drawn = all.stream().filter(row -> areSquares(row, 3)).count();
    return areSquares(String.join(" ", all), 9) || (drawn >= 3 && 5 * drawn >= all.size());
  }

  /** Tells whether a line is such as {@code a b c d} or {@code 0 1 2 3}. */
  static boolean namesColumns(String line) {
    if (Cells.count(line, "2bB") == 0) {
      return false;
    }
    String[] names = line.replaceAll("[|,;+\"\t]", " ").strip().split(" +");
    String[] parts = names.length == 1 ? names[0].split("") : names;
    return parts.length >= 3 && IntStream.of('a', 'A', 0, 1).anyMatch(at -> countUp(parts, at));
  }

  /** Tells whether a line is a number, and not a row such as {@code 0100} or {@code 1,,,}. */
  boolean isNumber(String line) {
    String digits = line.length() > 100 ? "" : line.replaceFirst("(?<!^1)[,;\\s]++$", "");
    return digits.matches("[01]++")
        ? digits.length() <= 3 && 2 * digits.length() < longest
        : digits.matches("\\d{1,9}") && (digits.length() < longest || digits.length() <= 2);
  }

  /** Returns the number beside a row, or 0 if the rows have none. */
  int rank(Line row) {
    Matcher rank = (ranksBefore ? RANK_BEFORE : RANK_AFTER).matcher(row.data());
    if ((ranksBefore || ranksAfter) && !rank.find()) {
      throw Line.error(row.number(), "this row has no number beside it, as the first rows have");
    }
    return ranksBefore || ranksAfter ? Integer.parseInt(rank.group(1)) : 0;
  }

  /** Returns a row without its rank, and with a point for each blank square. */
  String squares(String line) {
    String row = bare(line);
    List<String> cells = delimiter.isEmpty() ? List.of() : cells(row);
    Stream<String> squares = cells.stream().map(cell -> cell.isEmpty() ? "." : cell);
    return cells.size() < 2 ? row : String.join("", squares.toList());
  }

  /** Writes NumPy's {@code 0.} and {@code 1.0} as digits. */
  static String withoutDecimals(String text) {
    String whole = text.contains("0") ? DECIMAL.matcher(text).replaceAll("$1") : text;
    return whole.contains(".") ? text : whole;
  }

  private String bare(String row) {
    String rest = ranksBefore ? RANK_BEFORE.matcher(row).replaceFirst("") : row;
    rest = ranksAfter ? RANK_AFTER.matcher(rest).replaceFirst("") : rest;
    boolean hasBoxes = BOXES.matcher(rest).matches();
    return hasBoxes ? rest.replaceAll("\\]\\s*+\\[|[\\[\\]]", "|") : withoutDecimals(rest);
  }

  private void findDelimiter(List<String> rows) {
    for (String sign : List.of("|", ",", ";", "\t")) {
      delimiter = sign;
      closedLeft = ranksBefore || rows.stream().allMatch(row -> row.strip().startsWith("|"));
      closedRight = ranksAfter || rows.stream().allMatch(row -> row.strip().endsWith("|"));
      List<List<String>> all = rows.stream().map(this::cells).toList();
      // Blank cells are no squares if they pad all rows alike, and free squares are drawn.
      String first = all.isEmpty() ? "" : String.join("", all.get(0));
      boolean areAlike = all.stream().map(GridStyle::drawnCells).distinct().count() == 1;
      boolean pad = areAlike && (Cells.count(first, Cells.FREE) > 0 || first.length() > 2);
      if (!pad && all.stream().anyMatch(cells -> cells.size() > 1 && cells.contains(""))) {
        return;
      }
    }
    delimiter = "";
  }

  private static List<Integer> drawnCells(List<String> cells) {
    return IntStream.range(0, cells.size()).filter(at -> !cells.get(at).isEmpty()).boxed().toList();
  }

  /** Returns none if some cell is more than one square. */
  private List<String> cells(String row) {
    String[] parts = row.replace('_', ' ').replace('"', ' ').split(Pattern.quote(delimiter), -1);
    List<String> cells = Stream.of(parts).map(String::strip).toList();
    int from = closedLeft && cells.get(0).isEmpty() ? 1 : 0;
    int to = cells.size() - (closedRight && cells.get(cells.size() - 1).isEmpty() ? 1 : 0);
    boolean areSquares = from < to && cells.stream().allMatch(cell -> cell.length() <= 1);
    return areSquares ? cells.subList(from, to) : List.of();
  }

  /** Digits pass for squares only if there are enough of them, and most are 0. */
  private static boolean areSquares(String text, int fewestBits) {
    long zeros = Cells.count(text, "0");
    long ones = Cells.count(text, "1");
    long cells = Cells.count(text, Cells.ALL);
    long others = text.length() - cells - Cells.count(text, Cells.PADDING + "/");
    boolean areBits = ones > 0 && zeros >= ones && cells >= fewestBits;
    return cells > 3 * others && (areBits || cells > zeros + ones) && !text.matches(".*[eE][+-].*");
  }

  private static boolean countUp(String[] names, int first) {
    return IntStream.range(0, names.length)
        .allMatch(i -> names[i].equals(first <= 1 ? "" + (first + i) : "" + (char) (first + i)));
  }

  private static boolean areRanks(List<String> rows, Pattern rank) {
    Stream<Matcher> found = rows.stream().limit(3).map(rank::matcher).filter(Matcher::find);
    int[] ranks = found.mapToInt(number -> Integer.parseInt(number.group(1))).toArray();
    return ranks.length == 3 && (ranks[1] - ranks[0]) * (ranks[2] - (long) ranks[1]) == 1;
  }
}
