package nqueens.format.reading;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.format.reading.Line.Kind;

/** Gives each line its kind, and parts its data from a label before it and a remark after it. */
final class LineKinds {
  private static final Pattern RULE = Pattern.compile("[-=+#*_~|,;:\" ]*+");

  /** Where MATLAB and R go on with more columns, and where Prolog has more answers. */
  private static final Pattern GOES_ON =
      Pattern.compile("Columns? \\d++(?: \\w++ \\d++)?:?|\\[,\\d[\\[\\], \\d]*+|; ++\\.{3} ?\\.?");

  /** Numbered names such as {@code q1,q2,q3}, or a data frame's {@code ,0,1,2,3}. */
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)[ \"]*+(?:[a-z_]{0,20}\"?[,; ] *+)?\"?([qxv]_?|[a-z_]{2,9})"
              + "(?:0\\W++\\1[1]\\W++\\1[2]|1\\W++\\1[2]\\W++\\1[3])\\b|[,;]0[,;]1[,;]2[,;]3\\b");

  /** Such as {@code 1:} or {@code 1)} before a list, but not the first key of a map. */
  private static final Pattern NUMBER_LABEL =
      Pattern.compile(
          " *+#?\\d{1,12}(?::|\\)|\\.(?= )) *+(?=[\\[({]|\\d++[ ,;]++\\d++[ ,;]++\\d)(?!.*:)");

  /** A label, and then what may be a placement's digits or the damaged remains of data. */
  private static final Pattern LABELLED =
      Pattern.compile("([^:]{1,80}(?::|=(?!.*:))) *+([\\[({\\d].*)");

  /** Each digit once and with no gap, as a count such as {@code Nodes: 2057} seldom has them. */
  private static final Pattern DIGITS =
      Pattern.compile(
          "(?i)(?:.*\\b(?:solution|board|queens|state)\\b.*[:=] *+|.*[:=] *+(?=\\d{7}))"
              + "(?=\\d*1)(?=\\d*2)(?=\\d*3)(?!\\d*(\\d)\\d*\\1)\\d{4,10}\\.? *+");

  boolean followsData;
  final Skipped skipped = new Skipped();
  private String dataStem = "";
  private Line labelledProse = Line.blank(0);

  static boolean isRule(String text) {
    return RULE.matcher(text).matches();
  }

  /** Returns the letters of a label, which are the same for each placement of a list. */
  static String stemOf(String label) {
    return label.isEmpty() ? "" : label.replaceAll("\\P{L}++", "").toLowerCase(Locale.ROOT);
  }

  /** Takes a line that is all data so far, and records what is skipped of it. */
  Line sort(Line unsorted) {
    Line line = classify(unsorted);
    String text = line.text();
    if (line.kind() == Kind.PROSE) {
      skipped.add(line.number(), followsData ? "is skipped" : "is read as a title", text);
    } else if (!line.label().isEmpty()) {
      skipped.add(line.number(), "has a label", line.label());
    } else if (line.data().length() < text.length() && text.startsWith(line.data())) {
      skipped.add(line.number(), "has a remark", text.substring(line.data().length()));
    }
    followsData |= line.isData();
    return line;
  }

  private Line classify(Line line) {
    if (!line.continues() && (isRule(line.text()) || GOES_ON.matcher(line.text()).matches())) {
      return line.as(line.data().isEmpty() ? Kind.BLANK : Kind.RULE);
    }
    String plain = Prose.unwrapped(line.data());
    // Tabs between the cells of a spreadsheet mean what commas do. Others are blanks.
    boolean hasCells = Cells.count(plain, "\t") > 1 && Cells.count(plain, ":=[(") == 0;
    String signs = plain.replace('\t', hasCells ? ',' : ' ');
    if (!line.continues() && HEADER.matcher(signs).lookingAt()) {
      return line.as(Kind.PROSE);
    }
    Matcher number = NUMBER_LABEL.matcher(signs);
    if (number.lookingAt()) {
      return labelled(line, plain, signs, number.end());
    }
    if (Cells.isRow(signs) && !signs.matches("\\d{4}-\\d\\d-\\d\\d|\\d++ ?x ?\\d++")) {
      return line.with("", plain);
    }
    int start = Prose.dataStart(signs);
    return start < 0 ? withWords(line, plain, signs) : labelled(line, plain, signs, start);
  }

  private Line withWords(Line line, String plain, String signs) {
    Matcher label = LABELLED.matcher(signs);
    String stem = label.matches() ? stemOf(label.group(1)) : "";
    if (!stem.isEmpty() && (stem.equals(dataStem) || DIGITS.matcher(signs).matches())) {
      return labelled(line, plain, signs, label.end(1));
    }
    if (line.continues() || !Prose.is(signs)) {
      // Below rows that start with a name, this is one with a bad cell.
      int name = !dataStem.isEmpty() && signs.matches("\\p{L}.*") ? signs.indexOf(',') + 1 : 0;
      return line.with(plain.substring(0, name), plain.substring(name));
    }
    // A list by size may start with the short answers for N = 1, 2 and 3.
    boolean mayBeDamaged = !stem.isEmpty() && label.group(2).strip().length() > 2;
    labelledProse = mayBeDamaged ? line.with(stem, "") : labelledProse;
    return line.as(Kind.PROSE);
  }

  private Line labelled(Line line, String plain, String signs, int start) {
    String label = plain.substring(0, start).strip();
    String stem = stemOf(label);
    if (!stem.isEmpty() && stem.equals(labelledProse.label()) && label.matches(".*\\d.*")) {
      String cause = "this line has the label of line %s, but holds no placement";
      throw Line.error(labelledProse.number(), cause, line.number());
    }
    dataStem = stem.isEmpty() ? dataStem : stem;
    int end = line.continues() ? plain.length() : Prose.dataEnd(signs, start);
    return line.with(label, plain.substring(start, end));
  }
}
