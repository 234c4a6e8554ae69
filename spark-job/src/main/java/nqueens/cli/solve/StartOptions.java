package nqueens.cli.solve;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import nqueens.board.Arrangement;
import nqueens.board.Placement;
import nqueens.cli.console.InputFile;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.PlacementInputOptions;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The placement that a climb starts from. */
final class StartOptions {
  @Option(
      names = "--start",
      paramLabel = "FILE",
      description =
          "hill-climb: start from this placement, in any form that verify reads; - is standard input."
              + " N may then be left out.")
  private @Nullable String path;

  @Mixin private final PlacementInputOptions input = new PlacementInputOptions();

  boolean isGiven() {
    return path != null;
  }

  /** Reads the start, if there is one, for a board whose size may be known. */
  Optional<Placement> read(Terminal terminal, OptionalInt size) throws IOException {
    if (path == null) {
      if (input.areGiven()) {
        throw new BadInputException("--base and --input-format need --start.");
      }
      return Optional.empty();
    }
    List<Placement> found = new ArrayList<>();
    input.read(
        new InputFile(terminal, path),
        size,
        arrangement -> {
          if (!found.isEmpty()) {
            throw new BadInputException("--start takes one placement, and this holds several");
          }
          if (arrangement.size() != size.orElse(arrangement.size())) {
            throw new BadInputException(
                "this placement is for N = %s, not %s", arrangement.size(), size.getAsInt());
          }
          found.add(arrangement.placement().orElseThrow(() -> notOnEachRow(arrangement)));
        });
    return Optional.of(found.get(0));
  }

  private static BadInputException notOnEachRow(Arrangement arrangement) {
    return new BadInputException(
        "--start needs one queen on each of the %s rows, and this has %s",
        arrangement.size(),
        arrangement.queens() == arrangement.size()
            ? "two on one row"
            : arrangement.queens() + " in all");
  }
}
