package nqueens.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a race against another checkout. */
final class AgainstOptions {
  @Option(
      names = "--against",
      required = true,
      paramLabel = "DIR",
      description = "The other checkout. Name this one to race two JDKs or two settings.")
  Path root = Path.of("");

  @Option(
      names = "--shard",
      split = ",",
      paramLabel = "I/K",
      description = "Count only these shards. The ratio is of their sums. May be repeated.")
  List<String> shards = new ArrayList<>();

  @Option(
      names = "--against-jdk",
      paramLabel = "DIR",
      description = "The other side's JDK (default: the one that runs this script).")
  @Nullable Path jdk;

  @Option(
      names = "--against-option",
      paramLabel = "OPTION",
      description = "An option for the other side only, such as --kernel=scalar. May be repeated.")
  List<String> queensOptions = new ArrayList<>();
}
