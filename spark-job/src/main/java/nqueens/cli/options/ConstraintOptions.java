package nqueens.cli.options;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.cli.console.InputFile;
import nqueens.cli.console.Terminal;
import nqueens.format.BoardReader;
import nqueens.format.reading.SquareNames;
import nqueens.plan.Plan;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that constrain a board. Typed squares add to those of a file. */
public final class ConstraintOptions {
  static final Set<String> NAMES =
      Set.of(
          "--board", "--board-format", "--queen", "--block", "--black-rows", "--first-diagonals");

  private final Terminal terminal;
  private @Nullable Board fromFile;

  @Option(
      names = "--board",
      paramLabel = "FILE",
      description = "Read the board from CSPLib, ASP, MiniZinc or PyCSP3 data, a grid or a list.")
  private @Nullable String path;

  @Option(
      names = "--board-format",
      paramLabel = "NAME",
      description =
          "Read --board as statements, grid, star-blocked, star-free, ones-blocked, ones-free,"
              + " holes-from-0, holes-from-1, queens-from-0, queens-from-1 or columns. Default: the"
              + " one that fits.")
  private @Nullable String form;

  @Option(
      names = "--queen",
      paramLabel = "SQUARE",
      description = "Fix a queen on a square, such as 4,2 or b4. May be repeated.")
  private final List<String> queens = new ArrayList<>();

  @Option(
      names = "--block",
      paramLabel = "SQUARE",
      description = "Keep a square empty. May be repeated.")
  private final List<String> blocks = new ArrayList<>();

  @Option(
      names = "--black-rows",
      paramLabel = "ROWS",
      description =
          "Have the queens on the colour of square 1,1 in exactly these rows: 1,2,5,6, or a mask such as 0x33 whose lowest bit is row 1.")
  private @Nullable String blackRows;

  @Option(
      names = "--first-diagonals",
      paramLabel = "M",
      converter = Converters.NotNegative.class,
      description = "Bar only the first M diagonals of the --board file.")
  private @Nullable Integer firstDiagonals;

  /** Makes the options, which the parser then fills in. */
  public ConstraintOptions(Terminal terminal) {
    this.terminal = terminal;
  }

  boolean areGiven() {
    return path != null
        || form != null
        || firstDiagonals != null
        || blackRows != null
        || !queens.isEmpty()
        || !blocks.isEmpty();
  }

  boolean nameAFile() {
    return path != null;
  }

  boolean canBeReadAgain() {
    return path == null || new InputFile(terminal, path).canBeReadAgain();
  }

  /** Tells whether the board file is {@code -}. */
  public boolean readsStandardInput() {
    return "-".equals(path);
  }

  /** Returns the board, if its size is given here or by a file. */
  public Optional<Board> board(OptionalInt size) {
    if (path != null) {
      // A pipe can be read only once.
      fromFile = fromFile == null ? read(new InputFile(terminal, path), size) : fromFile;
      return Optional.of(withTypedSquares(fromFile));
    }
    if (firstDiagonals != null || form != null) {
      throw new BadInputException(
          "%s needs --board FILE.", form == null ? "--first-diagonals" : "--board-format");
    }
    return size.stream().mapToObj(Board::plain).map(this::withTypedSquares).findFirst();
  }

  private Board read(InputFile file, OptionalInt size) {
    OptionalInt cut = firstDiagonals == null ? OptionalInt.empty() : OptionalInt.of(firstDiagonals);
    BoardReader any = new BoardReader(size, cut, file::note);
    try {
      return file.read((form == null ? any : any.withFormat(form))::read);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Board withTypedSquares(Board board) {
    Board typed =
        board.with(
            squares("--queen", queens, board.size()), squares("--block", blocks, board.size()));
    return blackRows == null ? typed : typed.withBlackRows(mask(blackRows.strip(), board.size()));
  }

  private static long mask(String rows, int size) {
    if (size > Plan.MAX_SIZE) {
      throw new BadInputException("--black-rows is for N up to %s, not %s.", Plan.MAX_SIZE, size);
    }
    // Other programs' records have no 0x, but a letter or all eight digits.
    if (rows.matches("(?i)0x[0-9a-f]+|[0-9]*[a-f][0-9a-f]*|[0-9]{8}")) {
      BigInteger mask = new BigInteger(rows.replaceFirst("(?i)0x", ""), 16);
      if (mask.bitLength() > size) {
        throw new BadInputException(
            "--black-rows %s has row %s, but the board has %s.", rows, mask.bitLength(), size);
      }
      return mask.longValue();
    }
    String name = "A row of --black-rows, unless it is a mask with 0x,";
    return Stream.of(rows.split(" *, *| +", -1))
        .mapToLong(row -> 1L << (Converters.whole(name, row, 1, size) - 1))
        .reduce(0, (some, more) -> some | more);
  }

  private static List<Square> squares(String option, List<String> names, int size) {
    List<Square> squares = new ArrayList<>();
    for (String name : names) {
      Square square;
      try {
        square = SquareNames.parse(name);
      } catch (BadInputException e) {
        throw e.within(option + " ", ".");
      }
      if (!square.isOn(size)) {
        throw new BadInputException(
            "%s %s is off the board. Rows and columns run from 1 to %s.", option, name, size);
      }
      squares.add(square);
    }
    return squares;
  }
}
