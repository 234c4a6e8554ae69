package nqueens.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import nqueens.Queens;
import nqueens.board.Placement;
import nqueens.format.Printout.Form;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Texts that go on far beyond the sample on which their form is chosen. */
class LongTextsTest {
  private static final int SIZE = 60_000;
  private static final Placement LARGE = shuffled(SIZE);

  @ParameterizedTest
  @EnumSource
  void manyPlacementsAreReadBack(Form form) throws IOException {
    List<Placement> all = Queens.list(9).toList();
    int count = form == Form.LIST || form == Form.DIGITS || form == Form.NUMBERED ? 20_000 : 3000;
    List<Placement> many =
        IntStream.range(0, count).mapToObj(i -> all.get(i % all.size())).toList();
    assertThat(read(new Printout(many, 1, Printout.INTACT).text(form))).isEqualTo(many);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.MATCH_NONE,
      names = ".*GRID|STRINGS|FEN|DIMACS|DIGITS|SQUARES|NUMBERED")
  void oneLargePlacementIsReadBack(Form form) throws IOException {
    assertThat(read(new Printout(List.of(LARGE), 2, Printout.INTACT).text(form)))
        .containsExactly(LARGE);
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "GRID",
        "X_GRID",
        "BINARY_GRID",
        "FRAMED_GRID",
        "STRINGS",
        "FEN",
        "TAB_GRID",
        "DIMACS"
      })
  void oneLargeGridIsReadBack(Form form) throws IOException {
    Placement placement = shuffled(500);
    String text = new Printout(List.of(placement), 3, Printout.INTACT).text(form);
    assertThat(read(text.replaceAll("(?m)^     a .*$", ""))).containsExactly(placement);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''           | (%s,%s)~",
        "''           | '%s,%s '",
        "''           | '%5s %5s ~'",
        "''           | %s.0 %s.0~",
        "row,column~  | %s,%s~",
        "column,row~  | %2$s,%1$s~"
      })
  void pairsKeepTheirOrder(String header, String pattern) throws IOException {
    assertThat(read((header + pairs(pattern)).replace('~', '\n'))).containsExactly(LARGE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(50001,999999) | line 50001: 999999 is off the board",
        "(50001,7,7)    | line 50001: the numbers here are not in pairs",
        "(50001,x)      | line 50001: 'x' is not",
        "no queen here  | line 50001: 'no queen here' stands inside a placement",
        "/* (50001,7)   | line 50001: the comment that starts with /* never ends"
      })
  void aLateFaultIsNamed(String line, String cause) {
    String text = pairs("(%s,%s)\n").replaceFirst("\\(50001,\\d+\\)", line);
    assertThatIllegalArgumentException().isThrownBy(() -> read(text)).withMessageContaining(cause);
  }

  @Test
  void theSizeAboveALargeColumnIsNoQueen() {
    String columns = IntStream.of(LARGE.toArray()).mapToObj(c -> c + "\n").collect(joining());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(SIZE + "\n" + columns))
        .withMessageContaining("or as size-first");
  }

  private static String pairs(String pattern) {
    return IntStream.range(0, SIZE)
        .mapToObj(row -> pattern.formatted(row + 1, LARGE.column(row) + 1))
        .collect(joining());
  }

  private static List<Placement> read(String text) throws IOException {
    return PlacementReaderTest.read(text, OptionalInt.empty()).stream()
        .map(found -> found.placement().orElseThrow())
        .toList();
  }

  private static Placement shuffled(int size) {
    return PrintedPlacementsTest.shuffled(size, new Random(size));
  }
}
