package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.support.BadInputException;

/**
 * What a board file says, before it is given a meaning. One grammar covers Essence ({@code letting
 * n = 8}), MiniZinc ({@code n = 8;}), PyCSP3 ({@code "n": 8}) and ASP ({@code num(1..8).}).
 */
final class Statements {
  /** A number, a pair of them, or the ends of a range, and the line that it stands on. */
  record Entry(long line, int first, int second) {}

  /** A line that matches may hold a constraint, so it is never skipped. */
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?i)^(?:[{}]|letting\\b|\"?\\w++\"? *+=|\"\\w++\" *+:"
              + "|\"?(?:n|m|numdiags|blocks?|init|diags|row|col|num)\"? *+(?:[:(\\d]|be\\b|$))"
              + "|\\w *+\\( *+\\d[\\d ,.]{0,40}+\\) *+\\.|\\w\\( *+\\d|\\[ *+[\\[\\d]");

  /** No grid or list has such a line. */
  private static final Pattern CONSTRAINT =
      Pattern.compile(
          "(?i)\\b(?:m|numdiags|blocks|init|diags|row|col)\"? *+(?:=|be\\b|: *+\\[)|^letting\\b");

  private static final Pattern TOKEN =
      Pattern.compile(NumberScanner.DECIMAL + "(?!\\w)|[\\p{L}\\w]++|[^\\s\"']");

  final boolean isJson;

  /** Whether the last statement has an end mark, so that the file was not cut there. */
  boolean isClosed;

  /** The line of the next token, or of the last one at the end. */
  long lastLine = 1;

  final Map<String, List<Entry>> values = new HashMap<>();
  private final Lines lines;
  private final Matcher tokens = TOKEN.matcher("");
  private Line line = Line.blank(1);
  private String token = "";
  private boolean startsLine;
  private int entries;

  Statements(Lines lines) throws IOException {
    this.lines = lines;
    advance();
    skipProse();
    lines.kinds.followsData = true;
    isJson = accept("{");
    while (!token.isEmpty() && !(isJson && token.equals("}"))) {
      statement();
      Line words = line;
      // Words between two statements may be a damaged one, so they must end the file.
      if (!isJson && skipProse() && !token.isEmpty()) {
        throw Line.error(words.number(), Line.quote(words.text()) + " is not a statement");
      }
    }
    isClosed |= isJson && expect("}");
    skipProse();
    if (!token.isEmpty()) {
      throw unexpected("the end of the file");
    }
  }

  static boolean mayStartOne(Line line) {
    return STATEMENT.matcher(line.text()).find();
  }

  static boolean isAConstraint(Line line) {
    return CONSTRAINT.matcher(line.text()).find() && mayStartOne(line);
  }

  static List<Entry> withoutLines(List<Entry> list) {
    return list.stream().map(entry -> new Entry(0, entry.first, entry.second)).toList();
  }

  List<Entry> get(String name) {
    return values.getOrDefault(name, List.of());
  }

  private void statement() throws IOException {
    accept("letting");
    long start = lastLine;
    String name = token;
    if (!name.matches("\\p{L}.*")) {
      throw unexpected("a name, such as n or blocks,");
    }
    advance();
    if (accept("(")) {
      fact(name, start);
      return;
    } else if (!name.matches("n|m|numdiags|row|col|blocks|init|diags")) {
      String names = "The names are n, blocks, init, numdiags, diags, m, row and col";
      throw Line.error(start, Line.quote(name) + " is not a part of a board. " + names);
    } else if (!accept(":") && !accept("be")) {
      expect("=");
    }
    List<Entry> value = name.matches("n|m|numdiags") ? List.of(entry(false)) : list(name);
    List<Entry> earlier = values.put(name, value);
    if (earlier != null && !withoutLines(earlier).equals(withoutLines(value))) {
      throw Line.error(start, name + " is given twice, with different values");
    }
    isClosed = accept(";");
    accept(",");
  }

  private void fact(String name, long start) throws IOException {
    if (!List.of("num", "board", "block").contains(name)) {
      throw Line.error(start, "%s is not a fact of a board: num, board or block", Line.quote(name));
    }
    int first = number();
    boolean isRange = name.equals("num") && accept(".") && expect(".");
    int second = isRange || (name.equals("block") && expect(",")) ? number() : first;
    values.computeIfAbsent(name, unused -> new ArrayList<>()).add(new Entry(start, first, second));
    BoardReading.checkEntries(++entries, start);
    isClosed = expect(")") && expect(".");
  }

  private List<Entry> list(String name) throws IOException {
    List<Entry> list = new ArrayList<>();
    for (expect("["); !accept("]"); accept(",")) {
      list.add(entry(!name.equals("row") && !name.equals("col")));
    }
    return list;
  }

  private Entry entry(boolean isPair) throws IOException {
    long start = lastLine;
    BoardReading.checkEntries(++entries, start);
    if (!isPair) {
      return new Entry(start, number(), 0);
    }
    String closer = accept("(") || !expect("[") ? ")" : "]";
    int first = number();
    accept(",");
    Entry pair = new Entry(start, first, number());
    accept(",");
    expect(closer);
    return pair;
  }

  private int number() throws IOException {
    int number = NumberScanner.checked(NumberScanner.parse(token), lastLine);
    if (number < 0) {
      throw unexpected("a whole number from 0");
    }
    advance();
    return number;
  }

  /** Skips the lines of prose and the rules that come next, and tells whether any was prose. */
  private boolean skipProse() throws IOException {
    boolean hasProse = false;
    while (!token.isEmpty() && startsLine && !mayStartOne(line)) {
      Line sorted = lines.kinds.sort(line);
      if (sorted.isData()) {
        break;
      }
      hasProse |= sorted.kind() == Line.Kind.PROSE;
      tokens.reset("");
      advance();
    }
    return hasProse;
  }

  /** Takes the next token if it is this one. */
  private boolean accept(String expected) throws IOException {
    boolean isNext = token.equals(expected);
    if (isNext) {
      advance();
    }
    return isNext;
  }

  private boolean expect(String expected) throws IOException {
    if (!accept(expected)) {
      throw unexpected("'" + expected + "'");
    }
    return true;
  }

  private BadInputException unexpected(String wanted) {
    return token.isEmpty()
        ? Line.error(lastLine, "the file ends where %s should follow. Is it cut short?", wanted)
        : Line.error(lastLine, "found %s where %s should be", Line.quote(token), wanted);
  }

  /** Moves to the next token, in lower case and without quotes. It is empty at the end. */
  private void advance() throws IOException {
    for (startsLine = false; !tokens.find(); tokens.reset(line.text())) {
      Line next = lines.nextUnsorted();
      if (next == null) {
        token = "";
        return;
      }
      startsLine = !line.continues();
      line = next;
    }
    token = tokens.group().toLowerCase(Locale.ROOT);
    lastLine = line.number();
  }
}
