package nqueens.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.Function;
import java.util.stream.Stream;
import nqueens.checkpoint.Folder;
import nqueens.files.NewFiles;

/**
 * Tells whether an output that exists holds a command's answer, as it does after a restart.
 *
 * @param start a pattern for how the file must begin. Any other is refused before the work
 * @param despiteOtherBytes accepts a file that differs from the answer, say only in its timings
 */
public record SameAnswer(String start, Test despiteOtherBytes) {
  /** Refuses every file. */
  public static final SameAnswer NEVER = inBytes("(?!)");

  /** Judges a file. */
  @FunctionalInterface
  public interface Test {
    /** Tells whether it holds the answer. */
    boolean holds(Folder folder, String name, NewFiles.Content answer) throws IOException;
  }

  /** Accepts only the very same bytes. */
  public static SameAnswer inBytes(String start) {
    return new SameAnswer(start, (folder, name, answer) -> false);
  }

  /** Accepts JSON objects, one to a line, that agree in these fields. */
  public static SameAnswer inFields(String start, String... fields) {
    return inPart(
        start,
        text ->
            JsonLines.parse(text).stream()
                .map(object -> Stream.of(fields).map(object::path).toList())
                .toList());
  }

  /**
   * Accepts findings with the same verdict. Findings differ from run to run, so that is only for a
   * restart: a user who runs a check again wants the new ones.
   */
  public static SameAnswer inVerdict(boolean json) {
    if (!Restarts.arePossible()) {
      return NEVER;
    }
    return json
        ? inFields("\\{", "passed")
        : inPart("", text -> text.substring(text.stripTrailing().lastIndexOf('\n') + 1));
  }

  /** Also accepts what passes another test. */
  public SameAnswer or(Test other) {
    return new SameAnswer(
        start,
        (folder, name, answer) ->
            despiteOtherBytes.holds(folder, name, answer) || other.holds(folder, name, answer));
  }

  private static SameAnswer inPart(String start, Function<String, Object> part) {
    return new SameAnswer(
        start,
        (folder, name, answer) -> {
          ByteArrayOutputStream now = new ByteArrayOutputStream();
          answer.writeTo(now);
          String before = new String(folder.read(name), UTF_8);
          return part.apply(before).equals(part.apply(now.toString(UTF_8)));
        });
  }
}
