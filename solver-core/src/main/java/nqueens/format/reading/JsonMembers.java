package nqueens.format.reading;

import java.io.IOException;
import java.util.Locale;
import java.util.regex.Pattern;
import nqueens.format.reading.Line.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Gives the members of JSON objects that hold queens as lines of data: a list under a known name,
 * or a row and a column. It streams, and takes what programs print for JSON, such as one object a
 * line.
 */
public final class JsonMembers implements Source<Line> {
  private static final Pattern START =
      Pattern.compile("[\\[\\s]*+\\{\\s*+\"[a-zA-Z](?![a-zA-Z_]*+\\d++\"\\s*+:\\s*+\\d)");
  private static final Pattern LIST_NAME =
      Pattern.compile("col(?:umn)?s|q|x|(?:queen|solution|placement|position|board|grid)s?");
  private static final int MAX_NAME_LENGTH = 64;

  private final TextInput input;
  private final Skipped skipped;
  private String listName;
  private int objects;
  private int brackets;
  private int listDepth;
  private boolean hasData;
  private String row = "";
  private String column = "";

  /** Reads the rest of the lines. */
  public JsonMembers(Lines lines) throws IOException {
    input = lines.rest();
    skipped = lines.skipped();
    String start = input.ahead(TextInput.WINDOW).toLowerCase(Locale.ROOT);
    listName = start.contains("\"columns\"") ? "columns" : "";
  }

  /** Tells whether a text starts with an object whose keys are names. */
  public static boolean startsAnObject(String text) {
    return START.matcher(text).lookingAt();
  }

  @Override
  public @Nullable Line next() throws IOException {
    if (listDepth > 0) {
      return pieceOfList("");
    }
    while (input.peek() != TextInput.END) {
      Line line = step(input.next());
      if (line != null) {
        return line;
      }
    }
    if (objects != 0 || brackets != 0) {
      throw TextInput.error(input.line(), "the JSON object never ends. Is it cut short?");
    }
    if (!hasData) {
      throw TextInput.error(input.line(), "the JSON object has no list named columns");
    }
    return null;
  }

  private @Nullable Line step(int character) throws IOException {
    switch (character) {
      case '{' -> objects++;
      case '[' -> brackets++;
      case ']' -> {
        brackets--;
        return hasData ? Line.blank(input.line()) : null;
      }
      case '}' -> {
        objects--;
        return square();
      }
      case '"' -> {
        return objects > 0 ? member(string()) : null;
      }
      default -> {
        if (objects == 0 && character > ' ' && character != ',') {
          return outside((char) character);
        }
      }
    }
    return null;
  }

  private @Nullable Line member(String name) throws IOException {
    if (peekPastBlanks() != ':') {
      return null;
    }
    input.next();
    int first = peekPastBlanks();
    if (first != '[') {
      row = name.equals("row") ? number() : row;
      column = name.equals("col") || name.equals("column") ? number() : column;
      return null;
    }
    if (input.ahead(80).matches("(?s)[\\[\\s]*+\\{.*")) {
      return null;
    }
    boolean isKnown = LIST_NAME.matcher(name).matches();
    if (!isKnown || (listName.equals("columns") && !name.equals(listName))) {
      skipped.add(input.line(), "has a list that is skipped", name);
      return null;
    }
    if (!listName.isEmpty() && !listName.equals(name)) {
      throw TextInput.error(
          input.line(), "both " + listName + " and " + name + " may hold the queens. Keep one");
    }
    listName = name;
    hasData = true;
    input.next();
    listDepth = 1;
    return pieceOfList("[");
  }

  private Line pieceOfList(String start) throws IOException {
    long line = input.line();
    String numbers = start.isEmpty() ? input.wholePieceOfNumbers() : "";
    if (!numbers.isEmpty()) {
      return Line.of(line, Kind.DATA, numbers, true);
    }
    StringBuilder piece = new StringBuilder(start);
    boolean continues = false;
    while (listDepth > 0 && !continues && input.peek() != '\n') {
      int character = input.next();
      if (character == TextInput.END || piece.length() > 2 * TextInput.WINDOW) {
        throw TextInput.error(line, "a list never ends. Is the text cut short?");
      }
      listDepth += character == '[' ? 1 : character == ']' ? -1 : 0;
      piece.append((char) character);
      continues = piece.length() > TextInput.WINDOW && character == ',';
    }
    if (listDepth > 0 && !continues) {
      input.next();
    }
    return LineKinds.continuation(Line.of(line, Kind.DATA, piece.toString().strip(), continues));
  }

  private @Nullable Line square() {
    if (row.isEmpty() && column.isEmpty()) {
      return null;
    }
    if (row.isEmpty() || column.isEmpty()) {
      throw TextInput.error(input.line(), "an object has a row or a column, but not both");
    }
    Line pair = Line.of(input.line(), Kind.DATA, "(" + row + "," + column + ")", false);
    row = "";
    column = "";
    hasData = true;
    return pair;
  }

  /** Text beside the objects is kept if it looks like data, so that no form can drop it. */
  private @Nullable Line outside(char first) throws IOException {
    String text = new Comments().strip(first + input.piece(), input.line()).strip();
    Line line = new LineKinds().classify(Line.of(input.line(), Kind.DATA, text, false));
    if (line.kind() == Kind.PROSE) {
      skipped.add(line.number(), "is skipped", text);
    }
    return line.isData() ? line : null;
  }

  private String string() throws IOException {
    StringBuilder start = new StringBuilder();
    while (input.peek() != TextInput.END && input.peek() != '"') {
      int character = input.next();
      character = character == '\\' ? input.next() : character;
      if (start.length() < MAX_NAME_LENGTH) {
        start.append((char) character);
      }
    }
    input.next();
    return start.toString().toLowerCase(Locale.ROOT);
  }

  private String number() throws IOException {
    StringBuilder text = new StringBuilder();
    while (input.peek() != TextInput.END
        && ",}{[] \n".indexOf(input.peek()) < 0
        && text.length() < MAX_NAME_LENGTH) {
      text.append((char) input.next());
    }
    return text.toString();
  }

  private int peekPastBlanks() throws IOException {
    while (input.peek() == ' ' || input.peek() == '\n') {
      input.next();
    }
    return input.peek();
  }
}
