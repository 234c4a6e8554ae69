package nqueens.format.reading.placement;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.board.Square;
import nqueens.format.reading.Line;
import nqueens.format.reading.TextInput;

/** Reads chess positions such as {@code 2Q1/Q3/3Q/1Q2}, one a line. The last rank comes first. */
final class FenForm {
  /** The ranks, and then perhaps the fields that say who moves and the like. */
  private static final Pattern POSITION =
      Pattern.compile(
          "[\"']?([\\dA-Za-z]++/[\\dA-Za-z/]++)(?: [wbWB](?: [-\\w]{1,5}){0,4})?[\"']?[,.]?");

  private static final Pattern PART = Pattern.compile("\\d{1,4}|.");

  private FenForm() {}

  static boolean read(Input input, Findings findings) throws IOException {
    Series series = new Series(input, findings);
    for (Line line = input.lines().next(); line != null; line = input.lines().next()) {
      Matcher position = POSITION.matcher(line.data());
      if (!line.isData()) {
        continue;
      }
      if (line.data().matches("\\d{1,9}")) {
        series.addLone(Integer.parseInt(line.data()), line.number());
      } else if (position.matches() && position.group(1).matches("(?i)[^q]*+q.*+")) {
        if (!series.add(queens(position.group(1).split("/", -1), line.number()))) {
          return false;
        }
      } else if (series.count() == 0) {
        return false;
      } else {
        throw TextInput.error(line.number(), TextInput.quote(line.data()) + " is not a position");
      }
    }
    return series.finish(input.isCut());
  }

  private static Draft queens(String[] ranks, long line) {
    List<Square> queens = new ArrayList<>();
    for (int row = 0; row < ranks.length; row++) {
      String rank = ranks[ranks.length - 1 - row];
      int column = 0;
      for (String part : PART.matcher(rank).results().map(MatchResult::group).toList()) {
        if (part.equalsIgnoreCase("Q")) {
          queens.add(new Square(row, column++));
        } else if (Character.isDigit(part.charAt(0))) {
          column += Integer.parseInt(part);
        } else {
          throw TextInput.error(line, "the piece " + part + " is not a queen");
        }
      }
      if (column != ranks.length) {
        throw TextInput.error(
            line,
            "the rank %s has %s squares, but there are %s ranks"
                .formatted(TextInput.quote(rank), column, ranks.length));
      }
    }
    return Draft.drawn(ranks.length, queens, line);
  }
}
