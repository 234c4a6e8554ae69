package nqueens.bench;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import nqueens.count.Shard;
import nqueens.pages.report.Machine;
import nqueens.plan.Plan;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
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
      "Times whole processes, ours and a peer's or another checkout's in turn, and checks each answer. It prints the ratio of their times with its spread: above 1, ours is faster. The ratio is of wall time against a peer, and of CPU time (user and system) against a checkout. Options after -- go to our side only.",
      "With --cores it times one count on more and more cores instead, and prints the speed-up and the efficiency, which is that over the cores.",
      "",
      "count: the published count must be in a program's standard output. A shard's value must repeat from round to round, and be the other side's if both run the same plan.",
      "solve: min-conflicts. The last N numbers in a program's standard output must be the"
          + " columns of a solution. A peer that prints fewer is timed, and marked unchecked. Our"
          + " time includes printing the placement.",
      ""
    },
    footer = {
      "",
      "JAVA_HOME picks the default JDK, and JAVA_OPTS goes to every checkout. With --against, no side has a class cache unless QUEENS_CLASS_CACHE is set.",
      "Exit codes: 0 timed, 1 a wrong answer or a failed process, 2 bad usage.",
      "",
      "Examples:",
      "  scripts/bench count 16 --master none",
      "  scripts/bench count 20 --peer '../peer/counter {n}' --runs 2",
      "  scripts/bench count 17 --engine backtrack --master none",
      "  scripts/bench count 18 -- --unique",
      "  scripts/bench count 26 --shard 7/2000,8/2000 --against ../release",
      "  scripts/bench count 20 --against . --jdk /opt/jdk-25",
      "  scripts/bench count 20 --against . -- --kernel scalar",
      "  scripts/bench count 22 --cores 64 --master spark://HOST:7077",
      "  scripts/bench solve 10000000 --peer ../peer/solver"
    })
final class Bench implements Callable<Integer> {
  private static final String NO_SPARK = "none";
  private static final String RACE_HEAP = "1g";
  private static final Path OWN_JDK = Path.of(System.getProperty("java.home"));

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
  private @Nullable String peer;

  @Option(names = "--runs", paramLabel = "R", description = "Rounds to run (default: 3).")
  private int runs = 3;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "The counting engine of every checkout.")
  private @Nullable String engine;

  @Option(
      names = "--master",
      paramLabel = "URL",
      description =
          "The Spark master for count (default: local[1], or none with --against). none counts on one thread with no Spark.")
  private @Nullable String master;

  @Option(names = "--threads", paramLabel = "K", description = "Count on K threads with no Spark.")
  private @Nullable Integer threads;

  @Option(
      names = "--heap",
      paramLabel = "SIZE",
      description = "The heap of every checkout, such as 512m (default with --against: 1g).")
  private @Nullable String heap;

  @Option(names = "--jdk", paramLabel = "DIR", description = "Our side's JDK.")
  private Path jdk = OWN_JDK;

  @ArgGroup(exclusive = false, heading = "%nAgainst another checkout:%n")
  private @Nullable AgainstOptions against;

  @ArgGroup(exclusive = false, heading = "%nOn more and more cores:%n")
  private @Nullable ScalingOptions scaling;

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
    checkBoard();
    checkOptions();
    Checkout ours =
        checked(new Checkout("queens", Path.of(System.getProperty("queens.root")), jdk));
    try {
      if (scaling != null) {
        scale(ours, scaling);
      } else if (against == null) {
        racePeer(ours);
      } else {
        raceCheckout(ours, against);
      }
      return 0;
    } catch (IOException failure) {
      spec.commandLine().getErr().println("bench: " + failure.getMessage());
      return 1;
    }
  }

  private void checkBoard() {
    // A shard needs no published count.
    boolean sharded = task == Task.COUNT && against != null && !against.shards.isEmpty();
    int largest = sharded ? Plan.MAX_SIZE : task.largest;
    require(
        n >= task.smallest && n <= largest,
        "N must be from " + task.smallest + " to " + largest + ", not " + n);
  }

  private void checkOptions() {
    require(runs >= 1 && runs <= 1000, "--runs must be from 1 to 1000, not " + runs);
    if (task == Task.SOLVE) {
      require(
          Stream.of(engine, master, threads, against).allMatch(Objects::isNull),
          "--engine, --master, --threads and --against are for count");
      require(peer != null, "solve has no baseline, so it needs --peer");
    }
    if (scaling != null) {
      require(
          scaling.cores >= 1 && scaling.cores <= 1 << 20,
          "--cores must be from 1 to 1048576, not " + scaling.cores);
      require(
          task == Task.COUNT && Stream.of(peer, against, threads).allMatch(Objects::isNull),
          "--cores is for count, and takes no --peer, --against or --threads");
    }
    require(peer == null || against == null, "Give --peer or --against, not both");
    if (threads != null) {
      require(threads >= 1, "--threads must be at least 1, not " + threads);
      require(
          master == null || master.equals(NO_SPARK),
          "--threads runs without Spark, so it cannot go with a master");
    }
    require(
        heap == null || heap.matches("[1-9]\\d*[mMgG]"),
        "--heap must be such as 512m or 1g, not " + heap);
  }

  private void racePeer(Checkout ours) throws IOException, InterruptedException {
    List<String> unstored = task == Task.COUNT ? List.of(CheckoutRace.NO_CHECKPOINT) : List.of();
    List<String> arguments = joined(joined(sharedArguments(), unstored), queensOptions);
    String options = javaOptions(heap);
    if ((NO_SPARK.equals(master) && threads == null) || task == Task.SOLVE) {
      options += " -XX:ActiveProcessorCount=1";
    }
    out().println("CPU:    " + Machine.cpu());
    out().println("JDK:    " + ours.jdkVersion());
    out().println("queens: " + String.join(" ", arguments));
    out().println("peer:   " + peerCommand().orElse("textbook bitboard counter"));
    Contender queens = ours.prepared(environment(options, "wait")).with(arguments);
    new Race(task, n, queens, peer(), out()).run(runs);
  }

  private void scale(Checkout ours, ScalingOptions options)
      throws IOException, InterruptedException {
    String where = requireNonNullElse(master, NO_SPARK);
    boolean cluster = !where.matches(NO_SPARK + "|local(\\[.*])?");
    String sparkHome = System.getenv("SPARK_HOME");
    require(!cluster || sparkHome != null, "Set SPARK_HOME to the Spark of " + where);
    List<String> count = joined(task.arguments(n), List.of("--json", CheckoutRace.NO_CHECKPOINT));
    List<String> arguments =
        joined(
            joined(count, engine == null ? List.of() : List.of("--engine", engine)), queensOptions);
    out().println("CPU:    " + Machine.cpu() + (cluster ? ", of the driver" : ""));
    out().println("queens: " + String.join(" ", arguments) + ", on the master " + where);

    Contender launcher = ours.prepared(environment(javaOptions(heap), "wait")).with(arguments);
    List<String> jar = List.of(ours.root().resolve("spark-job/target/queens.jar").toString());
    IntFunction<Contender> onCores =
        cores -> {
          if (cluster) {
            return new Contender("spark-submit", options.submit(sparkHome, where, cores), Map.of())
                .with(jar)
                .with(arguments);
          }
          return launcher.with(
              List.of(
                  where.equals(NO_SPARK) ? "--threads=" + cores : "--master=local[" + cores + "]"));
        };
    new Scaling(n, onCores, out()).run(options.cores, runs);
  }

  private void raceCheckout(Checkout ours, AgainstOptions options)
      throws IOException, InterruptedException {
    List<Shard> shards = shards(options.shards);
    Checkout other =
        checked(new Checkout("other", options.root, requireNonNullElse(options.jdk, OWN_JDK)));
    String javaOptions = javaOptions(requireNonNullElse(heap, RACE_HEAP));
    // Making a class cache would write into the other checkout.
    Map<String, String> environment = environment(javaOptions, "off");
    out().println("CPU:    " + Machine.cpu());
    out().println("JVM:    " + javaOptions);
    Contender ourSide = side(ours, queensOptions, environment);
    Contender otherSide = side(other, options.queensOptions, environment);
    new CheckoutRace(n, shards, out()).run(ourSide, otherSide, runs);
  }

  private Contender side(Checkout checkout, List<String> own, Map<String, String> environment)
      throws IOException, InterruptedException {
    List<String> arguments = joined(joined(sharedArguments(), List.of("--json")), own);
    out()
        .printf(
            "%-7s %s, on %s: %s%n",
            checkout.name() + ":",
            checkout.root(),
            checkout.jdkVersion(),
            String.join(" ", arguments));
    return checkout.prepared(environment).with(arguments);
  }

  private List<String> sharedArguments() {
    List<String> arguments = new ArrayList<>(task.arguments(n));
    if (threads != null || (against != null && (master == null || master.equals(NO_SPARK)))) {
      arguments.addAll(List.of("--threads", String.valueOf(requireNonNullElse(threads, 1))));
    } else if (task == Task.COUNT) {
      arguments.addAll(List.of("--master", requireNonNullElse(master, "local[1]")));
    }
    if (engine != null) {
      arguments.addAll(List.of("--engine", engine));
    }
    return arguments;
  }

  private static String javaOptions(@Nullable String heap) {
    String inherited = System.getenv().getOrDefault("JAVA_OPTS", "");
    return heap == null ? inherited : (inherited + " -Xmx" + heap).strip();
  }

  private static Map<String, String> environment(String javaOptions, String classCache) {
    String cache = System.getenv().getOrDefault("QUEENS_CLASS_CACHE", classCache);
    return Map.of("JAVA_OPTS", javaOptions, "QUEENS_CLASS_CACHE", cache);
  }

  private List<Shard> shards(List<String> names) {
    try {
      return names.isEmpty()
          ? List.of(Shard.WHOLE)
          : names.stream().map(Shard::parse).distinct().toList();
    } catch (IllegalArgumentException malformed) {
      throw new ParameterException(spec.commandLine(), malformed.getMessage());
    }
  }

  private Checkout checked(Checkout checkout) {
    require(
        Files.isExecutable(checkout.launcher()),
        checkout.root() + " is not a checkout of Queens: it has no scripts/queens");
    require(
        Files.isExecutable(checkout.java()), checkout.jdk() + " is not a JDK: it has no bin/java");
    return checkout;
  }

  private Contender peer() {
    String java = OWN_JDK.resolve("bin/java").toString();
    String classPath = System.getProperty("java.class.path");
    List<String> textbook =
        List.of(java, "-cp", classPath, TextbookCounter.class.getName(), String.valueOf(n));
    List<String> command = peerCommand().map(line -> List.of("sh", "-c", line)).orElse(textbook);
    return new Contender("The peer", command, Map.of());
  }

  private Optional<String> peerCommand() {
    return Optional.ofNullable(peer).map(line -> line.replace("{n}", String.valueOf(n)));
  }

  private static List<String> joined(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }

  private void require(boolean condition, String problem) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), problem);
    }
  }
}
