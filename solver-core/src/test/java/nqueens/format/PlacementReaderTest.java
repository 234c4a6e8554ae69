package nqueens.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import nqueens.board.Arrangement;
import nqueens.board.Placement;
import nqueens.support.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlacementReaderTest {
  private static final Placement SIX = Placement.of(1, 3, 5, 0, 2, 4);

  static List<String> spellings() {
    return List.of(
        "2 4 6 1 3 5",
        "[1, 3, 5, 0, 2, 4]\n",
        "[2, 4,\n 6, 1,\n 3, 5,\n]",
        "2,4,6,1,3,5",
        "\"2\";\"4\";\"6\";\"1\";\"3\";\"5\";",
        "2.0\n4.0\n6.0\n1.0\n3.0\n5.0\n",
        "2 4 6\n1 3 5\n",
        "2 4 6 1\n3 5\n",
        "6\n2 4 6 1 3 5\n",
        "q = [2, 4, 6, 1, 3, 5];",
        "Solution 1: 2 4 6 1 3 5",
        "N = 6\n{1, 3, 5, 0, 2, 4}",
        "(1,2)\n(2,4)\n(3,6)\n(4,1)\n(5,3)\n(6,5)\n",
        "[(3, 0), (0, 1), (4, 2), (1, 3), (5, 4), (2, 5)]",
        "row,column\n1,2\n2,4\n3,6\n4,1\n5,3\n6,5\n",
        "Column;Row\n2;1\n4;2\n6;3\n1;4\n3;5\n5;6\n",
        "1,2 2,4 3,6 4,1 5,3 6,5",
        "a4 b1 c5 d2 e6 f3",
        "b1,\nd2,\nf3,\na4,\nc5,\ne6\n",
        ".Q....\n...Q..\n.....Q\nQ.....\n..Q...\n....Q.\n",
        "# Q . . . .\n# # # Q . .\n. . . . . Q\nQ . . . . .\n. . Q . . .\n. . . . Q #\n",
        "*Q****\n***Q**\n*****Q\nQ*****\n**Q***\n****Q*\n",
        "010000\n000100\n000001\n100000\n001000\n000010\n",
        "0 1 0 0 0 0\n0 0 0 1 0 0\n0 0 0 0 0 1\n1 0 0 0 0 0\n0 0 1 0 0 0\n0 0 0 0 1 0\n",
        "[\".Q....\",\n \"...Q..\",\n \".....Q\",\n \"Q.....\",\n \"..Q...\",\n \"....Q.\"]",
        "[\".Q....\", \"...Q..\", \".....Q\", \"Q.....\", \"..Q...\", \"....Q.\"]",
        "{\"n\":6,\"seconds\":0.1,\"columns\":[2,4,6,1,3,5],\"seed\":7}");
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void readsEverySpellingHoweverItIsSaved(String text) throws IOException {
    for (byte[] bytes : Mangled.savings(text)) {
      assertThat(PlacementReader.read(new ByteArrayInputStream(bytes))).isEqualTo(SIX);
    }
  }

  @Test
  void readsEachLineOfAList() throws IOException {
    for (int lines : new int[] {2, 6, 2731, 2732, 10_000}) {
      assertThat(read("2 4 6 1 3 5\n".repeat(lines), OptionalInt.empty()))
          .hasSize(lines)
          .allMatch(line -> line.placement().orElseThrow().equals(SIX));
    }
  }

  @Test
  void keepsQueensThatShareARowOrLeaveOneEmpty() throws IOException {
    Arrangement shared = read("a1 b1 d2 c4", OptionalInt.empty()).get(0);
    assertThat(shared.placement()).isEmpty();
    assertThat(shared.attackingPairs()).isEqualTo(1);
    assertThat(shared.attacks(9)).singleElement().hasToString("(1,1) attacks (1,2)");
    assertThat(read("b4 d5", OptionalInt.of(8)).get(0).queens()).isEqualTo(2);
    assertThat(read("....\n.Q..\n....\n....", OptionalInt.empty()).get(0).queens()).isEqualTo(1);
  }

  @Test
  void saysWhenTheBaseIsUnclear() throws IOException {
    List<String> notes = new ArrayList<>();
    List<Placement> found = new ArrayList<>();
    for (OptionalInt base : List.of(OptionalInt.empty(), OptionalInt.of(0))) {
      new PlacementReader(OptionalInt.empty(), base, notes::add)
          .read(stream("1 2 2 3"), read -> found.add(read.placement().orElseThrow()));
    }
    assertThat(notes).singleElement().asString().contains("neither 0 nor 4");
    assertThat(found).containsExactly(Placement.of(0, 1, 1, 2), Placement.of(1, 2, 2, 3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''                       | no placement",
        "just words               | line 1: unknown format",
        "0 2 4 1                  | line 1: with 4 queens, numbers run from 0 to 3 or from 1 to 4",
        "2/4/9/3                  | line 3: 9 is off the board",
        "2 4 -1 3                 | '-1' is not",
        "2 4 1.5 3                | '1.5' is not",
        "2 4 one 3                | 'one' is not",
        "NaN,2/2,4/3,1/4,3        | line 1: 'NaN' is not",
        "2,4,#REF!,3              | '#REF!' is not",
        "2,4/3,1/4,3              | 4 is off the board",
        "2,4,,3                   | line 1: a number is missing",
        "[2, 4, 1                 | never closed",
        "2 4 1 3/3 1 4 2/2 4      | line 3: the placement before has N = 4",
        "(1,2)/(1,2)/(3,1)        | (1,2) is given twice",
        "a2 b4 1 3                | mixed",
        "5/2 4 1 3                | line 1: 5 stands alone",
        ".Q../...Q/Q../..Q.       | line 3: this row has 3 squares",
        ".Q../...Q/Q...           | 3 rows of 4",
        "{\"columns\":null}       | no list named columns",
        "<svg viewBox=\"0 0 4 4\">| not a whole picture",
        "99999999999              | too large"
      })
  void namesTheCause(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(text.replace('/', '\n'), OptionalInt.empty()))
        .withMessageContaining(cause);
  }

  @Test
  void anyTextGivesQueensOrACleanError() throws IOException {
    Random random = new Random(7);
    for (int trial = 0; trial < 3000; trial++) {
      String text = Mangled.damaged(spellings().get(trial % spellings().size()), random);
      try {
        assertThat(read(text, trial % 5 == 0 ? OptionalInt.of(6) : OptionalInt.empty()))
            .isNotEmpty();
      } catch (IllegalArgumentException refused) {
        assertThat(refused).as(text).isInstanceOf(BadInputException.class);
        assertThat(refused.getMessage()).as(text).matches("(line \\d+:|th\\w+) \\P{C}+");
      }
    }
  }

  static List<Arrangement> read(String text, OptionalInt size) throws IOException {
    List<Arrangement> found = new ArrayList<>();
    new PlacementReader(size, OptionalInt.empty(), note -> {}).read(stream(text), found::add);
    return found;
  }

  private static ByteArrayInputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
