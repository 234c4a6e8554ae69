package nqueens.format.reading;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import nqueens.board.Square;

/** Reads a SAT solver's models. Variable (row − 1) × N + column is true where a queen stands. */
final class DimacsForm {
  /** A line of values, or the first of them as MiniSat writes them or Python prints them. */
  private static final Pattern START =
      Pattern.compile("v ++-?\\d++(?: |$)|\\[?(?:-1[, ]++-?2|1[, ]++-2)[, ]");

  private static final int MAX_VARIABLE = 100_000_000;

  private DimacsForm() {}

  static boolean startsAModel(Line line) {
    return START.matcher(line.text()).lookingAt();
  }

  static void read(Line.Source lines, Series series) throws IOException {
    BitSet given = new BitSet();
    BitSet queens = new BitSet();
    long first = 0;
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (!line.isData() || line.text().matches("[cso](?: .*)?")) {
        continue;
      }
      for (String word : line.text().replaceFirst("^v", "").split("[ ,\\[]++|(?=\\])", -1)) {
        first = given.isEmpty() ? line.number() : first;
        int index = word.matches("-?[1-9]\\d{0,8}") ? Math.abs(Integer.parseInt(word)) - 1 : -1;
        if (index >= 0 && index < MAX_VARIABLE && !given.get(index)) {
          given.set(index);
          queens.set(index, word.charAt(0) != '-');
        } else if (!word.matches("[0\\]]?")) {
          throw Line.error(line.number(), Line.quote(word) + " is not the value of a new variable");
        } else if (!word.isEmpty() && !given.isEmpty()) {
          series.add(model(given.length(), queens, first, series));
          given.clear();
          queens.clear();
        }
      }
    }
    if (!given.isEmpty()) {
      throw Line.error(first, "this model does not end in 0. Is it cut short?");
    }
  }

  /** Many encodings add variables after the squares, and nothing in a model tells the two apart. */
  private static Draft model(int variables, BitSet queens, long line, Series series) {
    int root = (int) Math.sqrt(variables);
    int size = series.hints.size().orElse(root);
    boolean areSquares = root * root == variables && 2 * queens.cardinality() <= 3 * root + 1;
    if (series.hints.size().isEmpty() && !areSquares) {
      String cause =
          "this model has %s variables, of which %s are true, so they are not just the squares of a"
              + " board. If the first N * N are, give N in a board file";
      throw Line.error(line, cause, variables, queens.cardinality());
    }
    if (variables > (long) size * size) {
      series.skipped.add(line, "has variables after the squares", "up to " + variables);
    }
    List<Square> all = queens.stream().mapToObj(at -> new Square(at / size, at % size)).toList();
    return Draft.drawn(size, all.stream().filter(square -> square.isOn(size)).toList(), line);
  }
}
