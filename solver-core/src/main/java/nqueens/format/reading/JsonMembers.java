package nqueens.format.reading;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.Objects;
import nqueens.format.reading.Line.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Gives the members of JSON objects that hold queens as lines of data: a list under a known name,
 * or a row and a column. The text between the objects is given as it stands.
 */
final class JsonMembers implements Line.Source {
  private static final String LIST_NAME =
      "[qxy]|(?:row|col|column|queen|solution|placement|position|board|grid)s?";
  private static final boolean[] NUMBERS = Lines.alikeTo(",");

  private final JsonFactory factory =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
          .build();
  private final char[] numbers = new char[TextInput.WINDOW];
  private final Lines lines;
  private final TextInput input;
  private final boolean hasColumns;
  private @Nullable JsonParser open;
  private String listName = "";
  private int listDepth;
  private boolean hasData;

  JsonMembers(Lines lines) throws IOException {
    this.lines = lines;
    input = lines.input;
    hasColumns = input.ahead(TextInput.WINDOW).contains("\"columns\"");
  }

  @Override
  public @Nullable Line next() throws IOException {
    if (open == null && !Sample.startsAnObject(input)) {
      Line line = lines.next();
      if (line == null && !hasData) {
        throw Line.error(input.lastLine, "the JSON has no list named columns");
      }
      return line;
    }
    JsonParser parser = open == null ? factory.createParser(input) : open;
    open = parser;
    try {
      return listDepth > 0 ? partOfList(parser) : nextMember(parser);
    } catch (JsonProcessingException e) {
      boolean isCut = e.getOriginalMessage().contains("end-of-input");
      throw Line.error(input.lastLine, isCut ? "the JSON is cut short" : "the JSON is malformed");
    }
  }

  private Line nextMember(JsonParser parser) throws IOException {
    String row = "";
    String column = "";
    while (!parser.hasCurrentToken() || !parser.getParsingContext().inRoot()) {
      JsonToken token = parser.nextToken();
      String name = Objects.toString(parser.currentName(), "").toLowerCase(Locale.ROOT);
      if (token == JsonToken.START_ARRAY && startsTheList(parser, name)) {
        listDepth = 1;
        return data("[", true);
      } else if (token == JsonToken.END_ARRAY && hasData && (row + column).isEmpty()) {
        return Line.blank(input.lastLine);
      } else if (token == JsonToken.END_OBJECT && !(row + column).isEmpty()) {
        if (row.isEmpty() || column.isEmpty()) {
          throw Line.error(input.lastLine, "an object has a row or a column, but not both");
        }
        return data("(" + row + "," + column + ")", false);
      } else if (token.isScalarValue()) {
        row = name.equals("row") ? text(parser) : row;
        column = name.matches("col|column") ? text(parser) : column;
      }
    }
    input.unread(parser.releaseBuffered(Writer.nullWriter()));
    open = null;
    return Line.blank(input.lastLine);
  }

  /** Other lists beside the columns are skipped, but one of rows would give their order. */
  private boolean startsTheList(JsonParser parser, String name) throws IOException {
    input.unread(parser.releaseBuffered(Writer.nullWriter()));
    if (name.isEmpty() || input.ahead(200).matches("(?s)[\\[\\s]*+\\{.*")) {
      return false;
    } else if (!name.matches(hasColumns ? "columns|rows?" : LIST_NAME)) {
      lines.skipped.add(input.lastLine, "has a list that is skipped", name);
      return false;
    } else if (!listName.isEmpty() && !listName.equals(name)) {
      throw Line.error(input.lastLine, "both %s and %s may hold the queens", listName, name);
    }
    listName = name;
    return true;
  }

  /** The plain numbers at the start of a list go past the parser, for speed. */
  @Override
  public int takeAlike(char[] into) throws IOException {
    boolean isAtStart = listDepth == 1 && open != null && open.isExpectedStartArrayToken();
    return isAtStart ? input.takeOnly(NUMBERS, into) : 0;
  }

  private Line partOfList(JsonParser parser) throws IOException {
    long line = input.line;
    int length = takeAlike(numbers);
    if (length > 0) {
      return Line.of(line, Kind.DATA, new String(numbers, 0, length), true);
    }
    JsonToken token = parser.nextToken();
    listDepth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    return data(text(parser) + (token.isScalarValue() ? "," : ""), listDepth > 0);
  }

  private static String text(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case VALUE_TRUE -> "1";
      case VALUE_FALSE -> "0";
      case VALUE_STRING, FIELD_NAME -> '"' + parser.getText().replaceAll("\\p{Cntrl}", "?") + '"';
      default -> parser.getText();
    };
  }

  private Line data(String text, boolean continues) {
    hasData = true;
    return Line.of(input.lastLine, Kind.DATA, text, continues);
  }
}
