package nqueens.cli.verify;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import nqueens.board.Arrangement;
import nqueens.board.Board;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.InputFile;
import nqueens.cli.console.Json;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.ConstraintOptions;
import nqueens.cli.options.JsonOption;
import nqueens.cli.options.PlacementInputOptions;
import nqueens.format.reading.PlacementReading;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code queens verify}. */
@Command(
    description = "Checks a placement, or each line of a list, and names the attacking pairs.",
    footer = {
      "  queens solve 1000 | queens verify -",
      "  queens list 8 | queens verify - --distinct",
      "  echo '[0, 7, 2, 1, 4, 5, 3, 6]' | queens verify -"
    })
public final class VerifyCommand implements Callable<Integer> {
  /** The placements of one N, of which a text may have several. */
  private final class OfOneSize {
    private final int size;
    private final Board board;
    private long placements;
    private long invalid;

    OfOneSize(int size) {
      this.size = size;
      board = constraints.board(OptionalInt.of(size)).orElseThrow();
    }

    String line() {
      return "N = %s: %s of %s valid".formatted(size, placements - invalid, placements);
    }

    Json json() {
      return new Json()
          .put("n", size)
          .put("placements", placements)
          .put("invalidPlacements", invalid);
    }
  }

  private final Terminal terminal;

  @Parameters(
      paramLabel = "FILE",
      description =
          "What a solver prints: lists, pairs, chess squares or grids. Use - for standard input.")
  private String path = "-";

  @Mixin private final ConstraintOptions constraints;

  @Mixin private final PlacementInputOptions input = new PlacementInputOptions();

  @Option(
      names = "--distinct",
      description = "Fail a list that repeats a placement, and say whether it is complete.")
  private boolean distinct;

  @Mixin private final JsonOption json = new JsonOption();

  private final Map<Integer, OfOneSize> sizes = new TreeMap<>();
  private @Nullable Verdict shown;
  private final WholeList list = new WholeList();
  private long placements;
  private long invalid;
  private long firstInvalid;

  /** Makes the command, whose options the parser then fills in. */
  public VerifyCommand(Terminal terminal) {
    this.terminal = terminal;
    constraints = new ConstraintOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    InputFile file = new InputFile(terminal, path);
    if (file.isStandardInput() && constraints.readsStandardInput()) {
      throw new BadInputException("FILE and --board cannot both be standard input.");
    }
    Board board = constraints.board(OptionalInt.empty()).orElse(null);
    OptionalInt size = board == null ? OptionalInt.empty() : OptionalInt.of(board.size());
    PlacementReading reading = input.read(file, size, this::check);
    if (json.isSet()) {
      printJson(requireNonNull(shown), reading);
    } else {
      print(requireNonNull(shown));
    }
    return isValid() ? ExitCode.OK : ExitCode.NO;
  }

  private void check(Arrangement arrangement) {
    OfOneSize size = sizes.computeIfAbsent(arrangement.size(), OfOneSize::new);
    Verdict verdict = Verdict.of(size.board, arrangement);
    size.placements++;
    size.invalid += verdict.isValid() ? 0 : 1;
    placements++;
    if (invalid == 0) {
      shown = verdict;
      firstInvalid = placements;
    }
    invalid += verdict.isValid() ? 0 : 1;
    if (distinct) {
      list.add(verdict, placements);
    }
  }

  private boolean isValid() {
    return invalid == 0 && list.repeats() == 0;
  }

  private void printJson(Verdict verdict, PlacementReading reading) throws IOException {
    Json fields =
        verdict
            .json()
            .put("valid", isValid())
            .put("placements", placements)
            .put("invalidPlacements", invalid)
            .put("firstInvalid", invalid == 0 ? null : firstInvalid)
            .put("sizes", sizes.values().stream().map(OfOneSize::json).toList())
            .put("format", reading.form().toString())
            .put("skippedLines", reading.skipped().lines())
            .put("skipped", reading.skipped().notes());
    if (distinct) {
      list.addTo(fields);
    }
    fields.writeTo(terminal.out());
  }

  private void print(Verdict verdict) throws IOException {
    if (placements == 1) {
      terminal.println(invalid == 0 ? "valid" : "invalid");
    } else if (isValid()) {
      terminal.println("valid: all " + placements + " placements");
    } else if (invalid == 0) {
      terminal.println("invalid: the " + placements + " placements are not distinct");
    } else {
      terminal.println(
          "invalid: %s of %s placements. The first is number %s:"
              .formatted(invalid, placements, firstInvalid));
    }
    if (sizes.size() == 1 || invalid > 0) {
      verdict.print(terminal);
    }
    if (sizes.size() > 1) {
      terminal.println(String.join("\n", sizes.values().stream().map(OfOneSize::line).toList()));
    }
    if (distinct) {
      terminal.println(String.join("\n", list.describe()));
    }
  }
}
