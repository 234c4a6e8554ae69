package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Queue;
import nqueens.board.Square;
import nqueens.format.reading.Group.Style;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** Splits lines into groups of numbers. A bracket ends a group, and so does a line outside one. */
public final class NumberScanner {
  private static final int MAX_EXPECTED = 64;
  private static final int LONG_LIST = 1000;
  private static final int MIN_DIGITS = 4;
  private static final int MAX_DIGITS = 10;

  private final boolean splitsDigits;
  private final Tokens tokens = new Tokens();
  private final Separators separators = new Separators();
  private final Queue<Group> groups = new ArrayDeque<>();
  private Line line = Line.blank(1);
  private Line firstLine = line;
  private Numbers numbers = new Numbers();
  private Style style = Style.BARE;
  private Gap gap = Gap.NONE;
  private @Nullable Line prose;
  private String fact = "";
  private int depth;
  private int closed;

  /**
   * Makes a scanner.
   *
   * @param splitsDigits whether a number such as 2413 is a group of its digits
   */
  public NumberScanner(boolean splitsDigits) {
    this.splitsDigits = splitsDigits;
  }

  /**
   * Returns the groups of some lines.
   *
   * @param areTheLast whether the input ends with them; if not, a later call goes on from there
   */
  public Source<Group> groups(Source<Line> lines, boolean areTheLast) {
    return () -> next(lines, areTheLast);
  }

  private @Nullable Group next(Source<Line> lines, boolean areTheLast) throws IOException {
    while (groups.isEmpty()) {
      Line next = lines.next();
      if (next == null) {
        if (areTheLast && depth > 0) {
          throw error("a bracket is never closed. Is the text cut short?");
        }
        return null;
      }
      scan(next);
    }
    return groups.poll();
  }

  private void scan(Line next) {
    line = next;
    if (numbers.size() == 0) {
      gap = gap.after(line);
      prose = line.kind() == Line.Kind.PROSE ? line : prose;
    } else if (line.kind() == Line.Kind.PROSE) {
      throw error(TextInput.quote(line.text()) + " stands inside a list");
    }
    if (!line.isData()) {
      return;
    }
    tokens.start(line.data());
    while (tokens.advance() != Tokens.Kind.END) {
      switch (tokens.kind()) {
        case NUMBER -> numbers();
        case WORD -> word();
        default -> sign(tokens.first());
      }
    }
    if (!line.continues()) {
      endLine();
    }
  }

  private void endLine() {
    separators.other();
    if (depth == 0) {
      endGroup();
    }
    if (numbers.size() == 0 && gap == Gap.NONE) {
      gap = Gap.LINE;
    }
  }

  /** Takes a number, and then in a long list all the plain ones that follow it. */
  private void numbers() {
    number();
    if (numbers.size() < LONG_LIST || !separators.showAList()) {
      return;
    }
    int before = numbers.size();
    tokens.takeList(numbers, line.number());
    separators.skip(numbers.size() - before);
  }

  private void number() {
    if (splitsDigits && tokens.text().length() >= MIN_DIGITS) {
      digits(tokens.text());
      return;
    }
    if (tokens.value() > Numbers.MAX_VALUE) {
      throw error("a number is too large for any board");
    }
    if (numbers.size() == 0) {
      firstLine = line;
      separators.clearGap();
    } else {
      separators.endGap(tokens.before() == ' ', line.number());
    }
    numbers.add((int) tokens.value(), line.number());
  }

  private void digits(String digits) {
    if (digits.length() > MAX_DIGITS || !digits.chars().allMatch(Tokens::isDigit)) {
      throw notANumber();
    }
    whole(Style.BARE, digits.chars().map(digit -> digit - '0').toArray());
  }

  private void word() {
    String word = tokens.text();
    if (tokens.after() == '(' && Character.isLetter(tokens.first())) {
      tokens.advance();
      open(Style.FACT);
      fact = sameFact(word.toLowerCase(Locale.ROOT));
      return;
    }
    // Chess notation may name the piece, as in Qb4.
    Square square = ChessSquares.parse(word.matches("Q[a-h][1-8]") ? word.substring(1) : word);
    if (square == null || square.row() < 0) {
      throw notANumber();
    }
    whole(Style.SQUARE, square.row() + 1, square.column() + 1);
  }

  private String sameFact(String name) {
    if (depth > 1) {
      return fact;
    }
    if (name.equals("block") || !(fact.isEmpty() || fact.equals(name))) {
      throw error("facts named " + TextInput.quote(name) + " are not queens. Show only the queens");
    }
    return name;
  }

  /** Adds a token that is a group by itself. */
  private void whole(Style wholeStyle, int... values) {
    endGroup();
    Style outer = style;
    style = wholeStyle;
    firstLine = line;
    for (int value : values) {
      numbers.add(value, line.number());
    }
    endGroup();
    style = outer;
  }

  private void sign(char sign) {
    switch (sign) {
      case ',' -> separators.comma();
      case ';', '|', '"', '\'' -> separators.other();
      case '(' -> open(Style.PARENTHESISED);
      case '[', '{' -> open(Style.BRACKETED);
      case ')', ']', '}' -> close();
      case ':', '=', '>', '/', '\u2192' -> separators.arrow();
      case '-' -> dash();
      case '.' -> fullStop();
      default -> throw notANumber();
    }
  }

  private void dash() {
    boolean isMinus = Tokens.isDigit(tokens.after()) && !Tokens.isDigit(tokens.before());
    if (isMinus || numbers.size() == 0) {
      throw notANumber();
    }
    separators.arrow();
  }

  /** NumPy ends a whole number with a point, and Prolog ends an answer with one. */
  private void fullStop() {
    char before = tokens.before();
    boolean endsSomething = Character.isLetterOrDigit(before) || ")]} ".indexOf(before) >= 0;
    if (!endsSomething
        || Tokens.isDigit(tokens.after())
        || tokens.after() == '.'
        || (before == ' ' && closed == 0)) {
      throw notANumber();
    }
  }

  private void open(Style inside) {
    endGroup();
    style = inside;
    depth++;
  }

  private void close() {
    if (--depth < 0) {
      throw error("a bracket closes that was never opened");
    }
    endGroup();
    style = depth == 0 ? Style.BARE : Style.BRACKETED;
    closed++;
  }

  private void endGroup() {
    if (numbers.size() == 0) {
      return;
    }
    Style shown = separators.endGroup(style, firstLine.number());
    // A call such as List(2, 4, 1, 3) is no fact.
    shown = shown == Style.FACT && numbers.size() > 2 ? Style.BRACKETED : shown;
    groups.add(new Group(numbers, shown, firstLine, gap, closed, prose));
    numbers = new Numbers(Math.min(numbers.size(), MAX_EXPECTED));
    gap = Gap.NONE;
    closed = 0;
    prose = null;
  }

  private BadInputException notANumber() {
    return error(TextInput.quote(tokens.withTail()) + " is not a row, a column or a square");
  }

  private BadInputException error(String cause) {
    return TextInput.error(line.number(), cause);
  }
}
