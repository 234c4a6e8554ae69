package nqueens.cli.experiment;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Stack;
import java.util.stream.Stream;
import nqueens.cli.console.Restarts;
import nqueens.cli.method.MethodOptions;
import nqueens.cli.options.Converters;
import nqueens.experiment.Experiment;
import nqueens.experiment.Series;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options that say which trials an experiment runs. */
final class ExperimentOptions {
  private static final List<String> METHODS =
      List.of("hill-climb", "ga", "hybrid", "min-conflicts", "islands");
  private static final int MAX_SIZE = 1_000_000;
  private static final int MAX_TRIALS = 100_000;

  /** As many as all the methods can have without variants, in {@link #MAX_TRIALS} runs. */
  private static final int MAX_COMPARISONS = 200_000;

  /** The driver keeps every trial's best individual, and Spark caps a job's results at 1 GiB. */
  private static final long MAX_QUEENS = 50_000_000;

  private static final class Runs extends Converters.IntRange {
    Runs() {
      super(1, MAX_TRIALS);
    }
  }

  /** Takes even {@code --population=50,200} as a value, which the parser would call an option. */
  private static final class NextWord implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
      List<String> values = new ArrayList<>(option.<List<String>>getValue());
      values.add(words.isEmpty() ? "" : words.pop());
      option.setValue(values);
    }
  }

  @Option(
      names = "--methods",
      paramLabel = "LIST",
      description =
          "Any of hill-climb, ga, hybrid, min-conflicts and islands, with commas between (default:"
              + " the first three).")
  private List<String> methods = List.of("hill-climb,ga,hybrid");

  @Option(
      names = "--sizes",
      paramLabel = "LIST",
      description = "Board sizes, with commas between (default 6,8,16,32,64,128,256,512).")
  private List<String> sizes = List.of("6,8,16,32,64,128,256,512");

  @Option(
      names = "--runs",
      paramLabel = "R",
      converter = Runs.class,
      description = "Runs of each method on each size (default 10).")
  private int runs = 10;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description =
          "The seed from which each run's is derived (default: that of the kept runs, or a new one).")
  private @Nullable Long seed;

  @Option(
      names = "--vary",
      paramLabel = "OPTION=A,B",
      parameterConsumer = NextWord.class,
      description =
          "Run each value of one of the options below as a variant, on the same seeds. Repeat it"
              + " for every combination.")
  private List<String> varied = List.of();

  @Mixin private final MethodOptions settings = new MethodOptions();

  private final long freshSeed = Restarts.freshSeed();
  private @Nullable Variations variations;

  Experiment experiment() {
    List<Series> chosen = variations().series();
    Experiment experiment = new Experiment(chosen, sizes(), runs, seed());
    long perSize = (long) runs * chosen.size();
    long trials = perSize * experiment.sizes().size();
    long queens = perSize * experiment.sizes().stream().mapToLong(size -> size).sum();
    if (trials > MAX_TRIALS || queens > MAX_QUEENS) {
      throw new BadInputException(
          "That is %s runs with %s queens in all, and the limits are %s and %s. Lower --runs or"
              + " --sizes%s.",
          trials, queens, MAX_TRIALS, MAX_QUEENS, varied.isEmpty() ? "" : ", or --vary less");
    }
    long pairs = experiment.sizes().size() * (chosen.size() * (chosen.size() - 1L) / 2);
    if (pairs > MAX_COMPARISONS) {
      throw new BadInputException(
          "That is %s comparisons, and the limit is %s. Give fewer --sizes, or --vary less.",
          pairs, MAX_COMPARISONS);
    }
    return experiment;
  }

  /** Returns the command line that repeats the experiment. */
  String command() {
    return command(String.valueOf(seed()));
  }

  private String command(String seedText) {
    String sizeList = sizes().stream().map(String::valueOf).collect(joining(","));
    List<String> words = new ArrayList<>(List.of("queens", "experiment"));
    words.addAll(List.of("--methods", String.join(",", names()), "--sizes", sizeList));
    words.addAll(List.of("--runs", String.valueOf(runs), "--seed", seedText));
    words.addAll(settings.givenArguments());
    words.addAll(variations().arguments());
    return String.join(" ", words);
  }

  /** Returns a text that is the same whenever the same experiment is asked for. */
  String request() {
    return command(Objects.toString(seed, "any"));
  }

  /** Tells whether kept runs are this experiment's. If it has no seed yet, it takes theirs. */
  boolean resumes(RunsFile kept) {
    if (seed == null) {
      seed = kept.seed().filter(its -> kept.belongsTo(command(its.toString()))).orElse(null);
    }
    return kept.belongsTo(command());
  }

  /** Names the options that were given and that none of the methods takes. */
  List<String> unused() {
    List<String> used =
        variations().series().stream().flatMap(series -> series.arguments().stream()).toList();
    return settings.givenArguments().stream()
        .filter(word -> word.startsWith("--") && !used.contains(word))
        .toList();
  }

  private long seed() {
    return seed == null ? freshSeed : seed;
  }

  private Variations variations() {
    if (variations == null) {
      variations = new Variations(names(), settings, varied);
    }
    return variations;
  }

  private List<String> names() {
    List<String> names = items(methods).map(name -> name.toLowerCase(Locale.ROOT)).toList();
    for (String name : names) {
      if (!METHODS.contains(name)) {
        throw new BadInputException(
            "--methods takes %s, not '%s'.", String.join(", ", METHODS), name);
      }
    }
    return names.stream().distinct().toList();
  }

  private List<Integer> sizes() {
    return items(sizes).map(size -> Converters.whole("--sizes", size, 1, MAX_SIZE)).toList();
  }

  private static Stream<String> items(List<String> lists) {
    return lists.stream().flatMap(list -> Stream.of(list.split(",", -1))).map(String::strip);
  }
}
