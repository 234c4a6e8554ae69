package nqueens.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A program under the clock. */
record Contender(String name, List<String> command, Map<String, String> environment) {
  private static final int SHOWN_CHARACTERS = 1_000;

  /** Java cannot read the CPU time of a process that has ended, but the shell that waited can. */
  private static final String TIMING_SCRIPT = "\"$@\"; code=$?; times >\"$0\"; exit $code";

  private static final Pattern SHELL_TIME = Pattern.compile("(\\d+)m(\\d+)\\D+(\\d+)s");

  /**
   * One process, from its start to its end.
   *
   * @param cpuSeconds user and system time, of all its threads and children
   */
  record Lap(double wallSeconds, double cpuSeconds, String output) {}

  Contender with(List<String> arguments) {
    List<String> longer = new ArrayList<>(command);
    longer.addAll(arguments);
    return new Contender(name, longer, environment);
  }

  /** Runs the command with its output in files, so that no reader can hold it up. */
  Lap run() throws IOException, InterruptedException {
    try (TemporaryFolder folder = new TemporaryFolder()) {
      Path out = folder.resolve("out");
      Path err = folder.resolve("err");
      Path times = folder.resolve("times");
      List<String> timed = new ArrayList<>(List.of("bash", "-c", TIMING_SCRIPT, times.toString()));
      timed.addAll(command);
      ProcessBuilder builder =
          new ProcessBuilder(timed).redirectOutput(out.toFile()).redirectError(err.toFile());
      builder.environment().putAll(environment);
      long start = System.nanoTime();
      Process process = builder.start();
      process.getOutputStream().close();
      int code = process.waitFor();
      double seconds = (System.nanoTime() - start) / 1e9;
      if (code != 0) {
        throw new IOException(
            name + " exited with " + code + ":\n" + tail(Files.readString(err, ISO_8859_1)));
      }
      return new Lap(
          seconds,
          childSeconds(Files.readString(times, ISO_8859_1)),
          Files.readString(out, ISO_8859_1));
    }
  }

  /** Reads the output of {@code times}: the shell's user and system time, then its children's. */
  static double childSeconds(String times) {
    return SHELL_TIME
        .matcher(times)
        .results()
        .skip(2)
        .mapToDouble(
            time ->
                60 * Double.parseDouble(time.group(1))
                    + Double.parseDouble(time.group(2) + "." + time.group(3)))
        .sum();
  }

  static String tail(String text) {
    return text.substring(Math.max(0, text.length() - SHOWN_CHARACTERS)).strip();
  }
}
