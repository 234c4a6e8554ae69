package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads chess positions such as {@code 2Q1/Q3/3Q/1Q2}, one a line. The last rank comes first. */
final class FenForm {
  /** The ranks, and then perhaps the fields that say who moves and the like. */
  private static final Pattern POSITION =
      Pattern.compile(
          "(?i)[\\s\"']*+(?=[^q ]*+q)(\\w++/[\\w/]++)(?: [wb](?: [-\\w]{1,5}){0,4})?[\"',.\\s]*+");

  private static final Pattern EMPTY = Pattern.compile("\\d{1,3}");

  private FenForm() {}

  static boolean isAPosition(Line line) {
    return line.isData() && line.data().contains("/") && POSITION.matcher(line.data()).matches();
  }

  static void read(Line.Source lines, Series series) throws IOException {
    for (Line line = lines.next(); line != null; line = lines.next()) {
      Matcher position = POSITION.matcher(line.data());
      if (line.isData() && position.matches()) {
        series.add(queens(position.group(1).split("/", -1), line.number()));
      } else if (line.text().matches("\\d{1,9}")) {
        series.addLone(line.number(), Integer.parseInt(line.text()));
      } else if (line.isData()) {
        throw Line.error(line.number(), Line.quote(line.text()) + " is not a position");
      }
    }
  }

  private static Draft queens(String[] ranks, long line) {
    List<String> rows = new ArrayList<>();
    for (String rank : ranks) {
      String row = EMPTY.matcher(rank).replaceAll(run -> ".".repeat(Integer.parseInt(run.group())));
      if (!row.matches("[.Qq]*+")) {
        throw Line.error(line, "the rank %s has a piece that is not a queen", Line.quote(rank));
      } else if (row.length() != ranks.length) {
        String cause = "the rank %s has %s squares, but there are %s ranks";
        throw Line.error(line, cause, Line.quote(rank), row.length(), ranks.length);
      }
      rows.add(0, row);
    }
    return Draft.drawn(ranks.length, new Grid(line, rows).squares("Qq"), line);
  }
}
