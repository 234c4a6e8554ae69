package nqueens.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.Queens;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.format.reading.BoardForm;
import nqueens.support.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random boards in every form, with titles, footers and line ends of every kind. */
class PrintedBoardsTest {
  private static final int TRIALS = Integer.getInteger("queens.fuzz", 150);
  private static final List<String> TITLES = List.of("", "A puzzle\n", "% one\n\n", "Test\n====\n");
  private static final List<String> FOOTERS = List.of("", "\n", "Good luck\n", "# the end\n");
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  @ParameterizedTest
  @EnumSource
  void areReadBackOrTheDoubtIsNamed(BoardForm form) throws IOException {
    Random random = new Random(form.ordinal());
    for (int trial = 0; trial < TRIALS; trial++) {
      Board board = someBoard(form, random);
      String text = saved(print(board, form, random), random);
      assertThat(read(reader(board).withFormat(form.toString()), text)).as(text).isEqualTo(board);
      try {
        assertThat(read(reader(board), text)).as(text).isEqualTo(board);
      } catch (BadInputException doubt) {
        assertThat(doubt.getMessage()).as(text).contains("as " + form + " (", "board format");
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void withOneWrongNumberAreRefusedOrDifferInOneSquare(BoardForm form) throws IOException {
    Random random = new Random(form.ordinal());
    for (int trial = 0; trial < TRIALS; trial++) {
      Board board = someBoard(form, random);
      String intact = print(board, form, random);
      List<MatchResult> numbers = NUMBER.matcher(intact).results().toList();
      if (numbers.isEmpty()) {
        continue;
      }
      MatchResult wrong = numbers.get(random.nextInt(numbers.size()));
      String text =
          intact.substring(0, wrong.start())
              + random.nextInt(board.size() + 3)
              + intact.substring(wrong.end());
      try {
        Board found = read(reader(board).withFormat(form.toString()), text);
        assertThat(missing(board, found)).as(text).isLessThanOrEqualTo(1);
        assertThat(missing(found, board)).as(text).isLessThanOrEqualTo(1);
      } catch (BadInputException refusal) {
        assertThat(refusal.getMessage()).as(text).startsWith("line ");
      }
    }
  }

  private static long missing(Board from, Board in) {
    return from.queens().stream().filter(queen -> !in.queens().contains(queen)).count()
        + from.blocked().stream().filter(square -> !in.blocked().contains(square)).count();
  }

  /** Three blocked squares share a row, so that a grid of 1 and 0 does not show queens. */
  private static Board someBoard(BoardForm form, Random random) {
    int size = 5 + random.nextInt(8);
    Placement solution = Queens.solve(size).orElseThrow();
    List<Square> queens =
        random
            .ints(1 + random.nextInt(3), 0, size)
            .mapToObj(row -> new Square(row, solution.column(row)))
            .toList();
    int row = random.nextInt(size);
    List<Square> blocked =
        IntStream.range(0, 3 + random.nextInt(size))
            .mapToObj(
                i ->
                    i < 3
                        ? new Square(row, i)
                        : new Square(random.nextInt(size), random.nextInt(size)))
            .filter(square -> !queens.contains(square))
            .toList();
    return switch (form) {
      case STATEMENTS, GRID -> Board.plain(size).with(queens, blocked);
      case QUEENS_FROM_0, QUEENS_FROM_1, COLUMNS -> Board.plain(size).with(queens, List.of());
      default -> Board.plain(size).with(List.of(), blocked);
    };
  }

  private static String print(Board board, BoardForm form, Random random) {
    String above = random.nextBoolean() ? board.size() + "\n" : "";
    return switch (form) {
      case STATEMENTS ->
          "letting n = %s\nletting init = [%s]\nletting blocks = [%s]"
              .formatted(
                  board.size(),
                  listed(board.queens(), "[%s, %s]", 0, ", "),
                  listed(board.blocked(), "[%s, %s]", 1, ",\n"));
      case GRID -> above + drawn(board, random.nextBoolean() ? "QX." : "1X0", random);
      case STAR_BLOCKED -> above + drawn(board, "Q*.", random);
      case STAR_FREE -> above + drawn(board, "Q.*", random);
      case ONES_BLOCKED -> above + drawn(board, "Q10", random);
      case ONES_FREE -> above + drawn(board, "Q01", random);
      case HOLES_FROM_0, HOLES_FROM_1 ->
          "%s %s\n%s\n0 0"
              .formatted(
                  board.size(),
                  board.blocked().size(),
                  listed(board.blocked(), "%s %s", form == BoardForm.HOLES_FROM_0 ? 0 : 1, "\n"));
      case QUEENS_FROM_0, QUEENS_FROM_1 ->
          above
              + board.queens().size()
              + "\n"
              + listed(board.queens(), "%s %s", form == BoardForm.QUEENS_FROM_0 ? 0 : 1, "\n");
      case COLUMNS -> board.size() + " " + columns(board);
    };
  }

  private static String columns(Board board) {
    int[] columns = new int[board.size()];
    board.queens().forEach(queen -> columns[queen.row()] = queen.column() + 1);
    return IntStream.of(columns).mapToObj(Integer::toString).collect(joining(" "));
  }

  private static String listed(List<Square> squares, String pattern, int base, String between) {
    return squares.stream()
        .map(square -> pattern.formatted(square.row() + base, square.column() + base))
        .collect(joining(between));
  }

  /** The characters stand for a queen, a blocked square and a free one. */
  private static String drawn(Board board, String characters, Random random) {
    String between = random.nextBoolean() ? " " : "";
    Function<Square, Integer> kind =
        square -> board.queens().contains(square) ? 0 : board.blocked().contains(square) ? 1 : 2;
    return IntStream.range(0, board.size())
        .mapToObj(
            row ->
                IntStream.range(0, board.size())
                    .mapToObj(column -> "" + characters.charAt(kind.apply(new Square(row, column))))
                    .collect(joining(between)))
        .collect(joining("\n"));
  }

  private static String saved(String text, Random random) {
    String whole = TITLES.get(random.nextInt(4)) + text + "\n" + FOOTERS.get(random.nextInt(4));
    return random.nextBoolean() ? whole : whole.replace("\n", "\r\n");
  }

  private static BoardReader reader(Board board) {
    return new BoardReader(OptionalInt.of(board.size()), OptionalInt.empty(), note -> {});
  }

  private static Board read(BoardReader reader, String text) throws IOException {
    return reader.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }
}
