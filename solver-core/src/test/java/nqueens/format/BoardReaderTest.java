package nqueens.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.format.reading.SquareNames;
import nqueens.support.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BoardReaderTest {
  private static final List<Square> TWO = List.of(new Square(0, 2), new Square(1, 0));
  private static final Board BLOCKED = Board.plain(4).with(List.of(), TWO);
  private static final String DIAGONALS = "n = 4\nnumdiags = 2\ndiags = [[4, 1], [6, 0]]\n";
  private static final OptionalInt NONE = OptionalInt.empty();

  static List<Arguments> formats() {
    List<Square> top = List.of(new Square(0, 0), new Square(0, 1));
    return List.of(
        arguments("letting n = 4\nletting blocks = [[1, 3], [2, 1]]", BLOCKED),
        arguments("letting n=4\nletting blocks=[[1,3],\n[2,1], $ why\n[1,3],\n]", BLOCKED),
        arguments(
            "language ESSENCE' 1.0\nletting n be 4\nletting blocks be [[1,3],[2,1]]", BLOCKED),
        arguments(
            "letting n = 4\nletting init = [[0, 2], [1, 0]]", Board.plain(4).with(TWO, List.of())),
        arguments(DIAGONALS, new Board(4, List.of(), List.of(), List.of(4), List.of(6))),
        arguments("num(1). num(2). num(3). num(4).\nblock(1,3). % why\nblock(2,1).", BLOCKED),
        arguments("block(1,3).\nblock(2,1).\nnum(1..4).\n", BLOCKED),
        arguments("%* two\nlines *%\nboard(4).block(1, 3).block(2, 1).", BLOCKED),
        arguments("{\"n\": 4.0, \"blocks\": [[0.0, 2.0], [1, 0]]}", BLOCKED),
        arguments("n = 4;", Board.plain(4)),
        arguments("n = 4; /* why */\nm = 2; row = [1,2]; col = [3,1,];", BLOCKED),
        arguments("{\n \"n\": 4,\n \"blocks\": [[0, 2], [1, 0],],\n}", BLOCKED),
        arguments("{\"blocks\": [], \"n\": 4}", Board.plain(4)),
        arguments("..X.\n#...\n....\n....", BLOCKED),
        arguments(". . # . # first row\n# . . .\n. . . .\n. . . . % last\n", BLOCKED),
        arguments("##\n.Q\n", Board.plain(2).with(List.of(new Square(1, 1)), top)));
  }

  @ParameterizedTest
  @MethodSource("formats")
  void readsEveryFormatHoweverItIsSaved(String text, Board board) throws IOException {
    for (byte[] bytes : Mangled.savings(text)) {
      assertThat(new BoardReader(NONE, NONE, note -> {}).read(new ByteArrayInputStream(bytes)))
          .isEqualTo(board);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''                                      | holds no board",
        "some/words                              | line 1: unknown format",
        "letting n = 4/letting blocks = [[0,1]]  | line 2: [0, 1] is off the board",
        "letting n = 4/letting init = [/[4,1]]   | line 3: [4, 1] is off the board",
        "letting n = 4/letting blocks = [[1,1],/ | line 2: the file ends where",
        "letting n = 4/                          | line 1: the file ends after n",
        "letting blocks = [[1,1]]                | without giving N",
        "blokcs = [[1,1]]/n = 4;                 | line 1: 'blokcs' is not a part",
        "[[1,1]]/n = 4;                          | line 1: found '['",
        "1 1/n = 4;                              | line 1: found '1'",
        "n = 4;/n = 5;                           | line 2: n is given twice",
        "n = 0;                                  | N must be from 1",
        "n = 100000001;                          | N must be from 1 to 100000000",
        "n = 99999999999999999999;               | too large",
        "n = 4/numdiags = 2/diags = [[1,1]]      | line 2: numdiags is 2, but diags has 1",
        "n = 4/diags = [[7,1]]                   | line 2: [7, 1] is not a diagonal",
        "n = 4/diags = [[1,2]]                   | line 2: [1, 2] is not a diagonal",
        "n = 4;/m = 1;/row = [1];                | row has 1 entries, but col has 0",
        "n = 4;/m = 1;                           | line 2: m is 1",
        "num(1)./num(3).                         | line 2: num must run from 1 to N",
        "num(1..4)./board(5).                    | N is 4 here, but 5 on line 2",
        "num(1..4)./block(1,1)                   | line 2: the file ends where '.'",
        "queen(1,1)./num(1..4).                  | line 1: 'queen' is not a fact",
        "{\"n\": 4, \"blocks\": []               | ends where '}'",
        ".../.Q./                                | 2 rows of 3",
        ".../.o./...                             | line 2: 'o' is not a square",
        "..o./.../.../...                        | line 1: 'o' is not a square"
      })
  void namesTheLineAndTheCause(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(text.replace('/', '\n'), NONE, NONE))
        .withMessageContaining(cause);
  }

  @Test
  void cutsTheDiagonalsAndChecksN() throws IOException {
    assertThat(read(DIAGONALS, OptionalInt.of(4), OptionalInt.of(1)))
        .isEqualTo(new Board(4, List.of(), List.of(), List.of(4), List.of()));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(DIAGONALS, NONE, OptionalInt.of(3)))
        .withMessageContaining("from 0 to 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("n = 4;", NONE, OptionalInt.of(0)))
        .withMessageContaining("has diags");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("\n" + DIAGONALS, OptionalInt.of(5), NONE))
        .withMessageContaining("line 2: the file has N = 4, but 5 was given");
  }

  @Test
  void tellsOfATitle() throws IOException {
    List<String> notes = new ArrayList<>();
    new BoardReader(NONE, NONE, notes::add).read(stream("% why\nA puzzle\nn = 4;"));
    assertThat(notes).containsExactly("line 2 is read as a title: 'A puzzle'");
  }

  @Test
  void readsUpToItsLimitAndNoFurther() throws IOException {
    String many = "n = 4\nblocks = [" + "[1,3],[2,1],".repeat(200_000) + "]";
    assertThat(read(many, NONE, NONE)).isEqualTo(BLOCKED);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("n = 4;" + " ".repeat(32 << 20), NONE, NONE))
        .withMessageContaining("32 MiB");
  }

  @Test
  void anyTextGivesABoardOrACleanError() throws IOException {
    Random random = new Random(8);
    List<Arguments> formats = formats();
    for (int trial = 0; trial < 3000; trial++) {
      String text = Mangled.damaged((String) formats.get(trial % formats.size()).get()[0], random);
      try {
        assertThat(read(text, NONE, NONE).size()).isPositive();
      } catch (IllegalArgumentException refused) {
        assertThat(refused).as(text).isInstanceOf(BadInputException.class);
        assertThat(refused.getMessage()).as(text).matches("(line \\d+:|th\\w+) \\P{C}+");
      }
    }
  }

  @Test
  void readsTypedSquares() {
    for (String name : List.of("4,2", " (4, 2)", "b4", "B4")) {
      assertThat(SquareNames.parse(name)).isEqualTo(new Square(3, 1));
    }
    assertThat(SquareNames.parse("ab30")).isEqualTo(new Square(29, 27));
    assertThatIllegalArgumentException().isThrownBy(() -> SquareNames.parse("42"));
  }

  private static Board read(String text, OptionalInt size, OptionalInt cut) throws IOException {
    return new BoardReader(size, cut, note -> {}).read(stream(text));
  }

  private static ByteArrayInputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
