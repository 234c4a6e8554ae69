package nqueens.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.format.reading.SquareNames;
import nqueens.support.BadInputException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The command line takes any failure but a {@link BadInputException} for a fault of its own. */
class RefusalsTest {
  private static final OptionalInt NONE = OptionalInt.empty();
  private static final int TRIALS = Integer.getInteger("queens.fuzz", 4000);

  @Test
  void damagedFilesAreReadOrRefusedAsBadInput() {
    List<String> texts = new ArrayList<>(PlacementReaderTest.spellings());
    BoardReaderTest.formats().forEach(format -> texts.add((String) format.get()[0]));
    texts.add(BoardSvg.element(Board.plain(4), Placement.of(1, 3, 0, 0)));
    texts.add("2 4 1 3\n3 1 4 2\n2 4 1 3\n");
    Random random = new Random(9);
    for (int trial = 0; trial < TRIALS; trial++) {
      String text = Mangled.damaged(texts.get(trial % texts.size()), random);
      byte[] bytes = Mangled.savings(text).get(random.nextInt(6));
      if (bytes.length > 0 && random.nextInt(4) == 0) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      }
      OptionalInt size = sometimes(random, 9);
      BoardReader boards = new BoardReader(size, sometimes(random, 4), note -> {});
      PlacementReader placements = new PlacementReader(size, sometimes(random, 2), note -> {});
      assertNoFault(text, () -> boards.read(new ByteArrayInputStream(bytes)));
      assertNoFault(
          text, () -> placements.read(new ByteArrayInputStream(bytes), q -> q.attacks(3)));
      assertNoFault(text, () -> SquareNames.parse(Mangled.damaged("(4,2)", random)));
    }
  }

  @Test
  void theCallerNamesTheSettings() {
    assertThat(withFlags(() -> PlacementFormat.named("%d")))
        .isEqualTo("--format must be one of pairs, list, grid, svg, not '%d'.");
    assertThat(withFlags(() -> PlacementFormat.GRID.checkSize(10_001)))
        .isEqualTo("--format grid draws boards up to N = 10000, not 10001. Use pairs or list.");
    assertThat(withFlags(() -> new PlacementReader(NONE, OptionalInt.of(2), note -> {})))
        .isEqualTo("--base must be 0 or 1, not 2");
    assertThat(withFlags(() -> PlacementReader.read(stream("<svg>"))))
        .isEqualTo("line 1: this is not a whole picture from solve --format svg");
    BoardReader cutting = new BoardReader(NONE, OptionalInt.of(2), note -> {});
    assertThat(withFlags(() -> cutting.read(stream("n = 4;"))))
        .isEqualTo("--first-diagonals needs a file that has diags");
    assertThat(withFlags(() -> cutting.read(stream("n = 4; diags = [[1, 1]];"))))
        .isEqualTo("--first-diagonals must be from 0 to 1 for this file, not 2");
  }

  private static void assertNoFault(String text, ThrowingCallable reading) {
    Throwable failure = catchThrowable(reading);
    if (failure != null) {
      assertThat(failure).as(text).isInstanceOf(BadInputException.class);
      assertThat(failure.getMessage()).as(text).isNotBlank();
    }
  }

  private static String withFlags(ThrowingCallable call) {
    BadInputException refusal = catchThrowableOfType(BadInputException.class, call);
    assertThat(refusal).message().doesNotContain("--");
    return refusal.message(setting -> "--" + setting.name());
  }

  private static OptionalInt sometimes(Random random, int bound) {
    return random.nextInt(3) == 0 ? OptionalInt.of(random.nextInt(bound)) : NONE;
  }

  private static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
