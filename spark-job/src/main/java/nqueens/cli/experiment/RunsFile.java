package nqueens.cli.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import nqueens.board.Placement;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.SealedFile;
import nqueens.experiment.Trial;

/**
 * A sealed file of finished runs.
 *
 * @param heading the first line, which names the experiment and the format
 * @param json the second line, which is an array of {@link Trial}
 */
record RunsFile(String heading, String json) {
  private static final Pattern SEED = Pattern.compile(" --seed (-?\\d+)");
  private static final String NO_RUNS = "[]";

  /** A class of its own, because a mapper takes longer to load than a short experiment to run. */
  private static final class Lazy {
    static final ObjectMapper JSON = new ObjectMapper().addMixIn(Placement.class, AsColumns.class);
  }

  private interface AsColumns {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Placement owning(int[] columns) {
      return Placement.owning(columns);
    }

    @JsonValue
    int[] toArray();
  }

  static RunsFile of(String command, List<Trial> trials) throws IOException {
    String json = trials.isEmpty() ? NO_RUNS : Lazy.JSON.writeValueAsString(trials);
    return new RunsFile(headingOf(command), json);
  }

  /** Returns nothing if the file is torn or damaged. */
  static Optional<RunsFile> read(Folder folder, String name) throws IOException {
    return SealedFile.read(folder, name)
        .map(content -> new String(content, UTF_8).split("\n", 2))
        .filter(lines -> lines.length == 2)
        .map(lines -> new RunsFile(lines[0], lines[1]));
  }

  void write(Folder folder, String name) throws IOException {
    SealedFile.write(folder, name, (heading + "\n" + json + "\n").getBytes(UTF_8));
  }

  boolean belongsTo(String command) {
    return heading.equals(headingOf(command));
  }

  boolean hasRuns() {
    return !json.startsWith(NO_RUNS);
  }

  Optional<Long> seed() {
    return SEED.matcher(heading).results().map(seed -> Long.valueOf(seed.group(1))).findFirst();
  }

  List<Trial> trials() throws IOException {
    return List.of(Lazy.JSON.readValue(json, Trial[].class));
  }

  private static String headingOf(String command) {
    return command + " # format 1";
  }
}
