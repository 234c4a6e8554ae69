package nqueens.cli.console;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;

/** Reads JSON back. It is a class of its own so that a command that only writes loads no parser. */
public final class JsonLines {
  private JsonLines() {}

  /** Returns the value on each line of a text, or none if it is not JSON. */
  public static List<JsonNode> parse(String text) {
    List<JsonNode> values = new ArrayList<>();
    ObjectMapper parser = new ObjectMapper();
    try {
      for (String line : text.lines().toList()) {
        values.add(parser.readTree(line));
      }
      return values;
    } catch (JacksonException notJson) {
      return List.of();
    }
  }
}
