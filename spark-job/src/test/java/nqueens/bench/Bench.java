package nqueens.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import nqueens.report.Machine;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code scripts/bench}. */
@Command(
    name = "scripts/bench",
    sortOptions = false,
    customSynopsis = "scripts/bench [OPTIONS] count|solve N [-- QUEENS_OPTION...]",
    description = {
      "Times whole processes, ours and a peer's in turn, and checks each answer. It prints the"
          + " ratio of their times with its spread: above 1, Queens is faster.",
      "",
      "count: the published count must be in a program's standard output.",
      "solve: min-conflicts. The last N numbers in a program's standard output must be the"
          + " columns of a solution. A peer that prints fewer is timed, and marked unchecked. Our"
          + " time includes printing the placement.",
      ""
    },
    footer = {
      "",
      "JAVA_HOME picks the JDK, and JAVA_OPTS goes to Queens.",
      "Exit codes: 0 timed, 1 a wrong answer or a failed process, 2 bad usage.",
      "",
      "Examples:",
      "  scripts/bench count 16 --master none",
      "  scripts/bench count 20 --peer '../peer/counter {n}' --runs 2",
      "  scripts/bench count 17 --engine backtrack --master none",
      "  scripts/bench count 18 -- --unique",
      "  scripts/bench solve 10000000 --peer ../peer/solver"
    })
final class Bench implements Callable<Integer> {
  private static final String NO_SPARK = "none";

  @Spec private CommandSpec spec;

  @Parameters(index = "0", hidden = true, paramLabel = "count|solve")
  private Task task;

  @Parameters(index = "1", hidden = true, paramLabel = "N")
  private int n;

  @Parameters(index = "2..*", hidden = true)
  private List<String> queensOptions = new ArrayList<>();

  @Option(
      names = "--peer",
      paramLabel = "COMMAND",
      description =
          "The peer, as a shell command line in which {n} stands for N. Without it, count races a"
              + " textbook bitboard counter in Java: one thread, no symmetry.")
  private String peer;

  @Option(names = "--runs", paramLabel = "R", description = "Rounds to run (default: 3).")
  private int runs = 3;

  @Option(names = "--engine", paramLabel = "NAME", description = "Our counting engine.")
  private String engine;

  @Option(
      names = "--master",
      paramLabel = "URL",
      description =
          "Our Spark master for count (default: local[1]). none counts on one thread with no"
              + " Spark.")
  private String master;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  public static void main(String[] args) {
    System.exit(parser().execute(args));
  }

  static CommandLine parser() {
    return new CommandLine(new Bench()).setCaseInsensitiveEnumValuesAllowed(true);
  }

  @Override
  public Integer call() throws InterruptedException {
    require(
        n >= task.smallest && n <= task.largest,
        "N must be from " + task.smallest + " to " + task.largest + ", not " + n);
    require(runs >= 1 && runs <= 1000, "--runs must be from 1 to 1000, not " + runs);
    require(task == Task.COUNT || peer != null, "solve has no baseline, so it needs --peer");
    require(
        task == Task.COUNT || (engine == null && master == null),
        "--engine and --master are for count");
    List<String> arguments = ourArguments();
    PrintWriter out = spec.commandLine().getOut();
    out.println("CPU:    " + Machine.cpu());
    out.println("JDK:    " + Machine.jdk());
    out.println("queens: " + String.join(" ", arguments));
    out.println("peer:   " + (peer == null ? "textbook bitboard counter" : peerCommand()));
    try {
      new Race(task, n, ours(arguments), peer(), out).run(runs);
      return 0;
    } catch (IOException failure) {
      spec.commandLine().getErr().println("bench: " + failure.getMessage());
      return 1;
    }
  }

  private List<String> ourArguments() {
    List<String> arguments = new ArrayList<>(task.arguments(n));
    if (task == Task.COUNT) {
      arguments.addAll(List.of("--master", master == null ? "local[1]" : master));
    }
    if (engine != null) {
      arguments.addAll(List.of("--engine", engine));
    }
    arguments.addAll(queensOptions);
    return arguments;
  }

  private Contender ours(List<String> arguments) {
    List<String> command = new ArrayList<>(arguments);
    command.add(0, Path.of(System.getProperty("queens.root"), "scripts", "queens").toString());
    String options = System.getenv().getOrDefault("JAVA_OPTS", "");
    if (NO_SPARK.equals(master) || task == Task.SOLVE) {
      options += " -XX:ActiveProcessorCount=1";
    }
    return new Contender("Queens", command, Map.of("JAVA_OPTS", options));
  }

  private Contender peer() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    List<String> command =
        peer == null
            ? List.of(java, "-cp", classPath, TextbookCounter.class.getName(), String.valueOf(n))
            : List.of("sh", "-c", peerCommand());
    return new Contender("The peer", command, Map.of());
  }

  private String peerCommand() {
    return peer.replace("{n}", String.valueOf(n));
  }

  private void require(boolean condition, String problem) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), problem);
    }
  }
}
