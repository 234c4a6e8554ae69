package nqueens.cli;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqueens.spark.Submission;

/** The command line that started this run, quoted for a POSIX shell. */
final class ResumeCommand {
  private ResumeCommand() {}

  static String of(List<String> arguments) {
    if (Submission.isClusterMode()) {
      return "submit the same job again.";
    }
    Stream<String> program =
        Submission.command(arguments)
            .map(line -> Stream.of(line.split(" ", -1)))
            .orElseGet(() -> Stream.of(System.getProperty("queens.command", "queens")));
    return Stream.concat(program, arguments.stream())
        .map(ResumeCommand::quote)
        .collect(Collectors.joining(" "));
  }

  private static String quote(String word) {
    return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
