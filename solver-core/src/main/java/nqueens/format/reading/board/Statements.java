package nqueens.format.reading.board;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqueens.format.reading.Line;
import nqueens.format.reading.TextInput;

/**
 * What a board file says, before it is given a meaning. One grammar covers Essence ({@code letting
 * n = 8}), MiniZinc ({@code n = 8;}), JSON ({@code "n": 8}) and ASP ({@code num(1..8).}).
 */
final class Statements {
  /** A number, a pair of them, or the ends of a range, and the line that it stands on. */
  record Entry(long line, int first, int second) {}

  private enum Shape {
    NUMBER,
    NUMBERS,
    PAIRS
  }

  private static final Map<String, Shape> SHAPES =
      Map.of(
          "n", Shape.NUMBER,
          "m", Shape.NUMBER,
          "numdiags", Shape.NUMBER,
          "row", Shape.NUMBERS,
          "col", Shape.NUMBERS,
          "blocks", Shape.PAIRS,
          "init", Shape.PAIRS,
          "diags", Shape.PAIRS);

  private final StatementTokens tokens;
  private final Map<String, List<Entry>> values = new LinkedHashMap<>();
  private final boolean isJson;
  private boolean isClosed;
  private int entries;

  Statements(StatementTokens tokens) throws IOException {
    this.tokens = tokens;
    tokens.skipProse();
    isJson = tokens.accept("{");
    while (!tokens.atEnd() && !(isJson && tokens.sees("}"))) {
      statement();
      if (!isJson) {
        skipFooter();
      }
    }
    if (isJson) {
      tokens.expect("}");
      isClosed = true;
      skipFooter();
    }
    if (!tokens.atEnd()) {
      throw tokens.unexpected("the end of the file");
    }
  }

  boolean isJson() {
    return isJson;
  }

  /** Tells whether the last statement has an end mark, so that the file was not cut there. */
  boolean isClosed() {
    return isClosed;
  }

  long lastLine() {
    return tokens.line();
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  List<Entry> get(String name) {
    return values.getOrDefault(name, List.of());
  }

  /** Words between two statements may be a damaged one, so they must end the file. */
  private void skipFooter() throws IOException {
    Line words = tokens.skipProse();
    if (words != null && !tokens.atEnd()) {
      throw TextInput.error(words.number(), TextInput.quote(words.text()) + " is not a statement");
    }
  }

  private void statement() throws IOException {
    tokens.accept("letting");
    long line = tokens.line();
    String name = tokens.name();
    if (tokens.accept("(")) {
      fact(name, line);
      return;
    }
    Shape shape = SHAPES.get(name);
    if (shape == null) {
      throw TextInput.error(
          line,
          TextInput.quote(name)
              + " is not a part of a board. The names are n, blocks, init, numdiags, diags, m, row"
              + " and col");
    }
    if (!tokens.accept(":") && !tokens.accept("be")) {
      tokens.expect("=");
    }
    List<Entry> value = shape == Shape.NUMBER ? List.of(number()) : list(shape);
    List<Entry> earlier = values.put(name, value);
    if (earlier != null && !withoutLines(earlier).equals(withoutLines(value))) {
      throw TextInput.error(line, name + " is given twice, with different values");
    }
    isClosed = tokens.accept(";");
    tokens.accept(",");
  }

  private void fact(String name, long line) throws IOException {
    if (!List.of("num", "board", "block").contains(name)) {
      throw TextInput.error(
          line, TextInput.quote(name) + " is not a fact of a board. They are num, board and block");
    }
    int first = tokens.number();
    int second = first;
    if (name.equals("block")) {
      tokens.expect(",");
      second = tokens.number();
    } else if (name.equals("num") && tokens.accept(".")) {
      tokens.expect(".");
      second = tokens.number();
    }
    tokens.expect(")");
    tokens.expect(".");
    values.computeIfAbsent(name, unused -> new ArrayList<>()).add(entry(line, first, second));
    isClosed = true;
  }

  private List<Entry> list(Shape shape) throws IOException {
    List<Entry> list = new ArrayList<>();
    tokens.expect("[");
    while (!tokens.accept("]")) {
      if (tokens.atEnd()) {
        throw tokens.unexpected("']'");
      }
      list.add(shape == Shape.PAIRS ? pair() : number());
      tokens.accept(",");
    }
    return list;
  }

  private Entry number() throws IOException {
    return entry(tokens.line(), tokens.number(), 0);
  }

  private Entry pair() throws IOException {
    long line = tokens.line();
    boolean round = tokens.accept("(");
    if (!round) {
      tokens.expect("[");
    }
    int first = tokens.number();
    tokens.accept(",");
    int second = tokens.number();
    tokens.accept(",");
    tokens.expect(round ? ")" : "]");
    return entry(line, first, second);
  }

  private Entry entry(long line, int first, int second) {
    BoardText.checkEntries(++entries, line);
    return new Entry(line, first, second);
  }

  static List<Entry> withoutLines(List<Entry> list) {
    return list.stream().map(entry -> new Entry(0, entry.first, entry.second)).toList();
  }
}
