package nqueens.cli.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqueens.spark.Submission;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The line that tells how to resume a run: its own command, quoted for a POSIX shell. */
public final class ResumeHint {
  private ResumeHint() {}

  /** Returns the hint that repeats the command as it was typed. */
  public static String repeating(CommandSpec command) {
    List<String> typed = command.commandLine().getParseResult().originalArgs();
    return line(typed, typed);
  }

  /** Returns the hint with other positional arguments, and without some options. */
  public static String replacing(
      CommandSpec command, List<String> positionals, Set<String> droppedOptions) {
    ParseResult parsed = command.commandLine().getParseResult();
    List<String> words = new ArrayList<>(List.of(command.name()));
    words.addAll(positionals);
    for (OptionSpec option : parsed.matchedOptionsSet()) {
      if (!droppedOptions.contains(option.longestName())) {
        words.addAll(wordsOf(option));
      }
    }
    return line(parsed.originalArgs(), words);
  }

  private static List<String> wordsOf(OptionSpec option) {
    String name = option.longestName();
    if (option.arity().max() == 0) {
      return Boolean.FALSE.equals(option.getValue()) ? List.of() : List.of(name);
    }
    return option.originalStringValues().stream().flatMap(value -> Stream.of(name, value)).toList();
  }

  private static String line(List<String> typed, List<String> arguments) {
    if (Submission.isClusterMode()) {
      return "To resume: submit the same job again.";
    }
    return Stream.concat(program(typed).stream(), arguments.stream())
        .map(ResumeHint::quote)
        .collect(Collectors.joining(" ", "To resume: ", ""));
  }

  /** Returns the words before the program's own arguments. */
  private static List<String> program(List<String> typed) {
    Optional<String> submission = Submission.command(typed);
    if (submission.isEmpty()) {
      return List.of(System.getProperty("queens.command", "queens"));
    }
    // That line has lost the borders between words that hold spaces. The process may still know.
    List<String> process =
        List.of(ProcessHandle.current().info().arguments().orElse(new String[0]));
    int first = process.indexOf("org.apache.spark.deploy.SparkSubmit") + 1;
    if (first > 0 && first <= process.size() - typed.size()) {
      List<String> words = new ArrayList<>(List.of("spark-submit"));
      words.addAll(process.subList(first, process.size() - typed.size()));
      if (String.join(" ", words).equals(submission.get())) {
        return words;
      }
    }
    return List.of(submission.get().split(" ", -1));
  }

  /** Returns a word as a POSIX shell needs it. */
  public static String quote(String word) {
    return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
