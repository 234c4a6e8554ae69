package nqueens.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

/**
 * What {@code count --json} printed, in any release.
 *
 * @param value the count, or the sum of a shard
 * @param isTotal whether the value is the count
 */
record CountAnswer(String value, boolean isTotal, Numbering plan, long units, String kernel) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Where two runs agree on this, a shard holds the same units in both. */
  record Numbering(String engine, int version, long units) {
    @Override
    public String toString() {
      return engine + " version " + version + " of " + units + " units";
    }
  }

  static CountAnswer parse(String side, String output) throws IOException {
    JsonNode json;
    try {
      json = JSON.readTree(output);
    } catch (JsonProcessingException notJson) {
      throw noCount(side, output);
    }
    boolean isTotal = json.hasNonNull("count");
    JsonNode value = json.path(isTotal ? "count" : "partialCount");
    if (!value.isTextual()) {
      throw noCount(side, output);
    }
    return new CountAnswer(
        value.asText(),
        isTotal,
        new Numbering(
            json.path("engine").asText(),
            // A release that prints no version has only the first.
            json.path("planVersion").asInt(1),
            json.path("unitsTotal").asLong()),
        json.path("unitsDone").asLong(),
        json.path("kernel").asText());
  }

  private static IOException noCount(String side, String output) {
    return new IOException(side + " printed no count:\n" + Contender.tail(output));
  }
}
