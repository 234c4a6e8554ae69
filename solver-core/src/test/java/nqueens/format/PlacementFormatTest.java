package nqueens.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import javax.xml.parsers.DocumentBuilderFactory;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.board.RandomBoards;
import nqueens.board.Square;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class PlacementFormatTest {
  private static final Board FOUR = Board.plain(4);
  private static final Placement SOLVED = Placement.of(1, 3, 0, 2);

  @Test
  void writesFromOne() throws IOException {
    assertThat(text(PlacementFormat.PAIRS, FOUR, SOLVED)).isEqualTo("(1,2)\n(2,4)\n(3,1)\n(4,3)\n");
    assertThat(text(PlacementFormat.LIST, FOUR, SOLVED)).isEqualTo("2 4 1 3\n");
    assertThat(text(PlacementFormat.GRID, FOUR, SOLVED))
        .isEqualTo(". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
  }

  @Test
  void marksAttacksAndBlockedSquares() throws Exception {
    Board board = FOUR.with(List.of(), List.of(new Square(0, 0)));
    Placement placement = Placement.of(1, 3, 0, 0);
    assertThat(text(PlacementFormat.GRID, board, placement))
        .isEqualTo("# Q . .\n. . . Q\n* . . .\n* . . .\n");
    byte[] svg = BoardSvg.element(board, placement).getBytes(US_ASCII);
    Document picture =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg));
    assertThat(picture.getElementsByTagName("line").getLength()).isEqualTo(1);
  }

  @Test
  void whatIsWrittenIsReadBack() throws IOException {
    Random random = new Random(5);
    for (int trial = 0; trial < 300; trial++) {
      int n = trial < 290 ? 1 + random.nextInt(13) : 100 + random.nextInt(200);
      Board board = trial % 2 == 0 ? Board.plain(n) : RandomBoards.next(random, n);
      Placement placement = Placement.of(random.ints(n, 0, n).toArray());
      for (PlacementFormat format : PlacementFormat.values()) {
        String text =
            "# Not solved: the time limit was reached.\n" + text(format, board, placement);
        assertThat(PlacementReaderTest.read(text, OptionalInt.empty()))
            .as(text)
            .singleElement()
            .satisfies(read -> assertThat(read.placement()).contains(placement));
      }
    }
  }

  @Test
  void streamsALargePlacement() throws IOException {
    Placement placement = Placement.of(new Random(6).ints(100_001, 0, 100_001).toArray());
    for (PlacementFormat format : List.of(PlacementFormat.PAIRS, PlacementFormat.LIST)) {
      byte[] bytes = text(format, Board.plain(100_001), placement).getBytes(US_ASCII);
      assertThat(PlacementReader.read(new ByteArrayInputStream(bytes))).isEqualTo(placement);
    }
  }

  @Test
  void refusesUnknownNamesAndHugeDrawings() {
    assertThat(PlacementFormat.named("SVG")).isEqualTo(PlacementFormat.SVG);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlacementFormat.named("png"))
        .withMessageContaining("pairs, list, grid, svg");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlacementFormat.GRID.checkSize(10_001))
        .withMessageContaining("up to N = 10000");
  }

  private static String text(PlacementFormat format, Board board, Placement placement)
      throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.write(board, placement, out);
    return out.toString(US_ASCII);
  }
}
