package nqueens.format.reading;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.support.BadInputException;

/** Names what other tools print and no form reads, so that an error gives the true cause. */
final class OtherTools {
  private record Output(String pattern, String name) {}

  private static final String ADVICE = ". docs/solutions.md shows how to get a plain list from it";

  /** Only the model that made them knows what its variables stand for. */
  private static final List<Output> OUTPUTS =
      List.of(
          new Output(
              "\\(define-fun |\\(\\w+\\d \\d+\\)\\s*\\(\\w+\\d \\d",
              "an SMT solver's model" + ADVICE),
          new Output(
              "(?:^(?:\\d+ +)?[A-Za-z]\\w{0,20}(?:[\\[(_]\\d+\\D+\\d+\\W+|\\W?\\d+\\W? +)\\d.*\\n){3}"
                  + "|\\bA ?= ?\\d+,?\\s+B ?= ?\\d",
              "a list of a solver's variables and their values" + ADVICE),
          new Output("^p cnf ", "a SAT formula, not its model"),
          new Output(
              "(?i)^(?:s )?unsat(?:isfiable)?$", "a solver's answer that there is no solution"));

  private OtherTools() {}

  /** Refuses a matrix that was too wide for the screen, as each block would pass for rows. */
  static void checkNotInBlocks(List<Line> lines) {
    for (int at = 2; at < lines.size(); at++) {
      Line line = lines.get(at);
      boolean goesOn = !line.isData() && line.text().matches("(?:Columns? |\\[,)(?!1\\b)\\d.*");
      if (goesOn && lines.get(at - 1).isData() && lines.get(at - 2).isData()) {
        throw Line.error(line.number(), "a matrix goes on here with more columns" + ADVICE);
      }
    }
  }

  /** Returns a better error for a text that could not be read, if it is a tool's. */
  static BadInputException trueCause(List<Line> lines, BadInputException error) {
    StringBuilder text = new StringBuilder();
    lines.forEach(line -> text.append("%.200s\n".formatted(line.text())));
    for (Output output : OUTPUTS) {
      Matcher found = Pattern.compile(output.pattern, Pattern.MULTILINE).matcher(text);
      if (found.find()) {
        Line line = lines.get((int) Cells.count(text.substring(0, found.start()), "\n"));
        return Line.error(line.number(), "this is " + output.name);
      }
    }
    boolean hasLog =
        Pattern.matches("(?is).*(objective|optimal|simplex|presolve|restarts).*", text);
    return hasLog ? error.within("", " (if the text has a solver's log, cut that off)") : error;
  }
}
