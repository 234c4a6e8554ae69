package nqueens.format.reading;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.format.reading.Line.Kind;

/** Gives each line its kind, and parts its data from a label before it and a remark after it. */
final class LineKinds {
  private static final String RULE = "-=+#*_~|,;:\" ";

  /** Such as {@code 1:} or {@code 1)} before a list, but not the first key of a map. */
  private static final Pattern NUMBER_LABEL =
      Pattern.compile("#?\\d{1,12}(?::|\\)|\\.(?= )) *+(?=[\\[({]|\\d++[ ,;]++\\d++[ ,;]++\\d)");

  /** A number above a placement, such as {@code 1:}. */
  private static final Pattern HEADING = Pattern.compile("^(\\d{1,9}) ?[-:]$");

  /** Numbered names such as {@code q1,q2,q3}, or a data frame's {@code ,0,1,2}. */
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)(?:[a-z_]{0,20}[,; ] *+)?\"?(?<name>[qx]_?|[a-z_]{2,9})"
              + "(?:0\\W++\\k<name>1\\W++\\k<name>2|1\\W++\\k<name>2\\W++\\k<name>3)\\b"
              + "|[,;]0[,;]1[,;]2\\b");

  /** Such as {@code Solution: 15863724}. */
  private static final Pattern DIGITS_LABEL = Pattern.compile("([^:=]++[:=] *+)(\\d{4,10})\\.?");

  private static final Pattern NAMES_A_PLACEMENT =
      Pattern.compile("(?i)\\b(?:solution|board|queens|state)\\b");

  /** A label, and then what may be the damaged remains of data. */
  private static final Pattern LABELLED = Pattern.compile("([^:=]{1,80}+[:=]) *+[\\[({\\d].*");

  private String dataStem = "";
  private String proseStem = "";
  private long proseLine;

  /** Takes a line that is all data so far. */
  Line classify(Line line) {
    long number = line.number();
    String text = line.text();
    boolean continues = line.continues();
    if (text.isEmpty()) {
      return continues ? line : Line.blank(number);
    }
    if (isPlainlyData(text) && !mayBeMore(text)) {
      return line;
    }
    if (!continues && text.chars().allMatch(character -> RULE.indexOf(character) >= 0)) {
      return Line.of(number, Kind.RULE, text, false);
    }
    if (!continues && HEADER.matcher(text).lookingAt()) {
      return Line.of(number, Kind.PROSE, text, false);
    }
    String plain = HEADING.matcher(Phrases.withoutTypes(text)).replaceFirst("$1");
    Matcher label = NUMBER_LABEL.matcher(plain);
    if (label.lookingAt() && plain.indexOf(':', label.end()) < 0) {
      return labelled(number, text, plain, label.end(), continues);
    }
    if (Cells.isRow(plain) && !plain.matches("\\d{4}-\\d\\d-\\d\\d|\\d++ ?x ?\\d++")) {
      return new Line(number, Kind.DATA, text, plain, "", continues);
    }
    String squares = Phrases.squares(plain);
    return squares.isEmpty()
        ? withWords(number, text, plain, continues)
        : new Line(number, Kind.DATA, text, squares, "", continues);
  }

  /** Returns a later piece of a long line. */
  static Line continuation(Line piece) {
    String text = piece.text();
    String data = isPlainlyData(text) ? text : Phrases.withoutTypes(text);
    return new Line(piece.number(), Kind.DATA, text, data, "", piece.continues());
  }

  private Line withWords(long number, String text, String plain, boolean continues) {
    String masked = Prose.masked(plain);
    int start = Prose.dataStart(masked);
    Matcher digits = DIGITS_LABEL.matcher(plain);
    if (start == Prose.NOWHERE && digits.matches() && isPlacement(digits)) {
      start = digits.end(1);
    }
    if (start != Prose.NOWHERE) {
      return labelled(number, text, plain, start, continues);
    }
    Matcher label = LABELLED.matcher(plain);
    String stem = label.matches() ? Line.stemOf(label.group(1)) : "";
    if (!stem.isEmpty() && stem.equals(dataStem)) {
      return labelled(number, text, plain, label.end(1), continues);
    }
    if (continues || !Prose.is(masked)) {
      return new Line(number, Kind.DATA, text, plain, "", continues);
    }
    if (!stem.isEmpty()) {
      proseStem = stem;
      proseLine = number;
    }
    return Line.of(number, Kind.PROSE, text, false);
  }

  private Line labelled(long number, String text, String plain, int start, boolean continues) {
    String label = plain.substring(0, start).strip();
    String stem = Line.stemOf(label);
    if (!stem.isEmpty() && stem.equals(proseStem) && label.matches(".*\\d.*")) {
      throw TextInput.error(
          proseLine, "this line has the label of line " + number + ", but holds no placement");
    }
    dataStem = stem.isEmpty() ? dataStem : stem;
    int end = continues ? plain.length() : Prose.dataEnd(Prose.masked(plain), start);
    return new Line(number, Kind.DATA, text, plain.substring(start, end).strip(), label, continues);
  }

  /** A count, such as {@code Nodes: 2057}, seldom has each digit once. */
  private static boolean isPlacement(Matcher labelled) {
    String digits = labelled.group(2);
    int spread = digits.chars().max().orElseThrow() - digits.chars().min().orElseThrow();
    return digits.chars().distinct().count() == digits.length()
        && spread < digits.length()
        && digits.contains("1")
        && (digits.length() > 6 || NAMES_A_PLACEMENT.matcher(labelled.group(1)).find());
  }

  private static boolean mayBeMore(String numbers) {
    char first = numbers.charAt(0);
    return first == ','
        || first == ';'
        || (first == '[' && Phrases.INDEX.matcher(numbers).lookingAt());
  }

  /** The test for the bulk of any long input, which needs no pattern. */
  private static boolean isPlainlyData(String text) {
    boolean hasDigit = false;
    boolean hasOpened = false;
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      switch (character) {
        case ' ', ',', ';', '[', ']' -> {}
        case '(' -> hasOpened = true;
        default -> {
          if (!Tokens.isDigit(character) && !(character == ')' && hasOpened)) {
            return false;
          }
          hasDigit = true;
        }
      }
    }
    return hasDigit;
  }
}
