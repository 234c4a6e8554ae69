package nqueens.format.reading;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells words from data. Every repetition in the patterns has a bound or never backs up, so that
 * the time is linear.
 */
final class Prose {
  private static final String NUMBER = "\\d{1,10}+(?:\\.0*+(?:e\\+\\d++)?(?!\\d))?+";
  private static final String NEXT_NUMBER = "(?:[ ,;|]{1,20}+" + NUMBER + "(?![.:]\\d|\\w))";
  private static final String SQUARE = "Q?[a-z]{1,2}\\d{1,3}\\b";
  private static final String OPENING =
      "(?:[\\[{]{0,2}+\\b[A-Za-z_][\\w.]{0,20}(?=\\())?[\\[({][\\[({ \"'|]{0,40}+";
  private static final String FOUR_SQUARES = "(?=(?:[Q.01_*#xX-][ ,'\"]{0,4}+){4})";

  /** What data starts with: a list or a pair in brackets, or three numbers, or the like. */
  private static final Pattern DATA =
      Pattern.compile(
          String.join(
              "|",
              OPENING + "(?:" + NUMBER + "['\"]?(?:[ ,;:'\"/-]| ?[=-]>){1,20}+\\d)",
              OPENING + "(?:" + SQUARE + "['\"]?[ ,;]|" + FOUR_SQUARES + "[^Q1]{0,200}+[Q1]|$)",
              "(?<=[:=] ?)\\[\\d\\]",
              "(?<![\\w.#+/-])(?<bare>" + NUMBER + ")" + NEXT_NUMBER + "{2}",
              "\\b" + SQUARE + "(?:[ ,;]{1,9}+" + SQUARE + "){2}",
              "(?<![\\w/])[\\dQq]{1,9}+(?:/[\\dQq]{1,20}+){3}",
              FOUR_SQUARES + "(?<=[:=] {0,9})[^Q]{0,200}+Q"));

  /** Dates, times, thousands and sizes, which would pass for data. */
  private static final Pattern FIGURE =
      Pattern.compile(
          "\\b\\d{4}[-/]\\d\\d[-/]\\d\\d|(?<![\\d:])\\d\\d?:\\d\\d:\\d\\d(?:[.,]\\d{1,9})?(?![\\d:])"
              + "|(?<![\\d,])(?!(?<=[(\\[{])\\d{1,3},\\d{3}[)\\]}])\\d{1,3}(?:,\\d{3}){1,9}+(?!,?\\d)(?=[^,;]*+$)|\\b\\d{1,5} ?[x\u00D7] ?\\d{1,5}\\b"
              + "|\\b\\d{1,9}\\.\\d{1,20} ?(?:[mun]?s|sec|seconds|[kKMG]i?B)\\b");

  /** Letters that are no chess square and no lone square of a grid. */
  private static final Pattern WORD =
      Pattern.compile(
          "(?<![\\p{L}\\d])\\p{L}{2,}+(?!\\d)|\\p{L}{4}|\\p{L}(?= {0,9}[:=])|^[Nn] |[\\p{L}&&[^\\p{ASCII}]]");

  /** What only a table's row or a damaged list has. */
  private static final Pattern CELL =
      Pattern.compile(
          "^[\\[(\"]?\\d{1,9}\"? *+[,;|]|[,;|] {0,9}\"?\\d{1,3}\"? {0,9}(?:[,;|]|$)"
              + "|\\d[,;]\\d|^\\d++ ++\\d++ "
              + "|(?i:^\\W{0,9}(?:nan|none|null|nil|inf|#n/a|#[a-z/0]{1,9}[!?])(?:\\W{0,9}$|[,;]))");

  /** Words after a bracket, or after numbers {@code fitness: 12} or {@code (0.1 s)}. */
  private static final Pattern REMARK =
      Pattern.compile(
          "(?<=[\\])}])(?=[ ,;.:=>|(\"-]{0,20}+[\\d. ]{0,20}+\\p{L}[\\p{L} _]{0,40}+(?![\\d(]))"
              + "|(?<=[\\])}])(?=[ ,;.:=>|(-]{1,20}+\\p{L}[\\p{L} _]{0,40} \\d)"
              + "|(?<=\\d)[ ,;|>-]{1,20}+(?=\\p{L}{2}[\\p{L} _]{0,40}[:=]|\\([\\d. ]{0,20}\\p{L})");

  private static final Pattern NUMBERS = Pattern.compile("\\W*+\\d++[ ,;]++\\d[\\d\\W]*+");

  /** What languages and solvers put round their numbers. Its one group stays. */
  private static final Pattern WRAPPER =
      Pattern.compile(
          // NumPy, then MiniZinc, Essence and XCSP, then Go, Prolog, YAML and R.
          "np\\.\\w{1,9}\\(([\\d.]{1,12})\\)|, *+dtype=[\\w.]++|\\barray(?:[12]d)?(?=\\()"
              + "|(?<=array[12]d\\()(?:\\d++\\.\\.\\d++,\\s*+){1,2}|;\\s?int\\([\\d.]++\\)|</values>.*"
              + "|\\bmap(?=\\[)|(?<=\\]) \\?$|^- (?=\\d++$|[\\[(])|^\\[\\d++,?\\]\\s++(?=[\\d\"])");

  /** A number above a placement, such as {@code 1:} or R's {@code [[1]]}. */
  private static final Pattern HEADING = Pattern.compile("^(?:\\[\\[)?(\\d{1,9})(?: ?[-:]|]])$");

  /** A key such as {@code q[1] =} or {@code 'Q1':}. */
  private static final Pattern KEY =
      Pattern.compile("\\b[A-Za-z]{1,6}_?[\\[(]?(\\d{1,9})[\\])]?['\"]?\\s*+[:=]\\s*+(?=\\d)");

  private Prose() {}

  /** Leaves only the numbers of what a language prints, so that no form needs to know it. */
  static String unwrapped(String text) {
    String plain = HEADING.matcher(WRAPPER.matcher(text).replaceAll("$1")).replaceFirst("$1");
    String bits = plain.replaceAll("(?i)\\btrue\\b", "1").replaceAll("(?i)\\bfalse\\b", "0");
    String numbers = KEY.matcher(bits).replaceAll("$1:");
    // Among other words, these are words too.
    return numbers.chars().anyMatch(Character::isLetter) ? plain : numbers;
  }

  /** Tells whether a text has words, and nothing that looks like data. */
  static boolean is(String text) {
    String masked = masked(text).strip();
    return WORD.matcher(masked).find()
        && !CELL.matcher(masked).find()
        && !DATA.matcher(masked).find();
  }

  /** Returns a text of the same length, with letters in the place of dates and the like. */
  private static String masked(String text) {
    return FIGURE.matcher(text).replaceAll(figure -> "z".repeat(figure.group().length()));
  }

  /** Returns the index at which data follows a label, 0 if it has none, or −1. */
  static int dataStart(String text) {
    String masked = masked(text);
    Matcher data = DATA.matcher(masked);
    if (!data.find()) {
      return -1;
    }
    String label = masked.substring(0, data.start()).strip();
    if (label.isEmpty() || !isBalanced(label) || NUMBERS.matcher(label).matches()) {
      return 0;
    }
    if (":=>".indexOf(label.charAt(label.length() - 1)) >= 0) {
      return data.start();
    }
    // In "2 one 3 5 1" the word is a damaged number.
    boolean amongNumbers = data.group("bare") != null && Character.isDigit(label.charAt(0));
    boolean hasWord = is(label) || label.matches("#?\\d++[:.)]?");
    return hasWord && !amongNumbers && !label.matches("(?i)nan,?|none,?") ? data.start() : 0;
  }

  /** Returns the index at which a remark follows the data, or else the length. */
  static int dataEnd(String text, int start) {
    String masked = masked(text);
    Matcher remark = REMARK.matcher(masked);
    String rest = remark.find(start) ? masked.substring(remark.start()) : "";
    boolean isRemark = WORD.matcher(rest).find() && !DATA.matcher(rest).find() && isBalanced(rest);
    return masked.length() - (isRemark ? rest.length() : 0);
  }

  private static boolean isBalanced(String text) {
    return Cells.count(text, "[({") == Cells.count(text, "])}") || text.matches("#?\\d++\\)");
  }
}
