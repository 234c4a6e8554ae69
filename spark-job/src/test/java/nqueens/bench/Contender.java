package nqueens.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A program under the clock. */
record Contender(String name, List<String> command, Map<String, String> environment) {
  private static final int SHOWN_CHARACTERS = 1_000;

  /** One process, from its start to its end. */
  record Lap(double seconds, String output) {}

  /** Runs the command with its output in files, so that no reader can hold it up. */
  Lap run() throws IOException, InterruptedException {
    Path out = Files.createTempFile("queens-bench", ".out");
    Path err = Files.createTempFile("queens-bench", ".err");
    try {
      ProcessBuilder builder =
          new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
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
      return new Lap(seconds, Files.readString(out, ISO_8859_1));
    } finally {
      Files.delete(out);
      Files.delete(err);
    }
  }

  static String tail(String text) {
    return text.substring(Math.max(0, text.length() - SHOWN_CHARACTERS)).strip();
  }
}
