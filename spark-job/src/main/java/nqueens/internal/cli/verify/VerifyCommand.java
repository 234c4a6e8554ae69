package nqueens.internal.cli.verify;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import nqueens.board.Arrangement;
import nqueens.board.Board;
import nqueens.format.PlacementReader;
import nqueens.internal.cli.console.ExitCode;
import nqueens.internal.cli.console.InputFile;
import nqueens.internal.cli.console.Terminal;
import nqueens.internal.cli.options.ConstraintOptions;
import nqueens.internal.cli.options.JsonOption;
import nqueens.internal.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code queens verify}. */
@Command(
    description = "Checks a placement, or each line of a list, and names the attacking pairs.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  queens solve 1000 | queens verify -",
      "  echo '[0, 7, 2, 1, 4, 5, 3, 6]' | queens verify -"
    })
public final class VerifyCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "FILE",
      description =
          "Columns by row, (row,column) pairs, chess squares or a grid. Use - for standard input.")
  private String path = "-";

  @Mixin private final ConstraintOptions constraints;

  @Option(
      names = "--base",
      paramLabel = "0|1",
      description = "The number of the first row and column. Default: what the numbers show.")
  private @Nullable Integer base;

  @Mixin private final JsonOption json = new JsonOption();

  private @Nullable Board board;
  private @Nullable Verdict shown;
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
    board = constraints.board(OptionalInt.empty()).orElse(null);
    PlacementReader reader =
        new PlacementReader(
            board == null ? OptionalInt.empty() : OptionalInt.of(board.size()),
            base == null ? OptionalInt.empty() : OptionalInt.of(base),
            note -> file.note(namingTheOption(note)));
    print(
        file.read(
            in -> {
              reader.read(in, this::check);
              return requireNonNull(shown);
            }));
    return invalid == 0 ? ExitCode.OK : ExitCode.NO;
  }

  /**
   * A reader's notes are plain text. Only this one has a setting, and it quotes nothing of the
   * file.
   */
  private static String namingTheOption(String note) {
    return note.startsWith("neither 0 nor") ? note.replace("base 0", "--base 0") : note;
  }

  private void check(Arrangement arrangement) {
    if (board == null) {
      board = constraints.board(OptionalInt.of(arrangement.size())).orElseThrow();
    }
    Verdict verdict = Verdict.of(board, arrangement);
    placements++;
    if (invalid == 0) {
      shown = verdict;
      firstInvalid = placements;
    }
    invalid += verdict.isValid() ? 0 : 1;
  }

  private void print(Verdict verdict) throws IOException {
    if (json.isSet()) {
      verdict
          .json()
          .put("placements", placements)
          .put("invalidPlacements", invalid)
          .put("firstInvalid", invalid == 0 ? null : firstInvalid)
          .writeTo(terminal.out());
      return;
    }
    if (placements == 1) {
      terminal.println(invalid == 0 ? "valid" : "invalid");
    } else if (invalid == 0) {
      terminal.println("valid: all " + placements + " placements");
    } else {
      terminal.println(
          "invalid: %s of %s placements. The first is number %s:"
              .formatted(invalid, placements, firstInvalid));
    }
    verdict.print(terminal);
  }
}
