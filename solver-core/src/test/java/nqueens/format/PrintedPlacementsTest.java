package nqueens.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import nqueens.Queens;
import nqueens.board.Arrangement;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.format.Printout.Form;
import nqueens.support.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random placements in every form, with titles, footers and line ends of every kind. */
class PrintedPlacementsTest {
  private static final int TRIALS = Integer.getInteger("queens.fuzz", 60);
  private static final List<List<Placement>> SOLUTIONS =
      IntStream.rangeClosed(4, 13).mapToObj(n -> Queens.list(n).limit(300).toList()).toList();

  @ParameterizedTest
  @EnumSource
  void areReadBack(Form form) throws IOException {
    Random random = new Random(form.ordinal());
    for (int trial = 0; trial < TRIALS; trial++) {
      List<Placement> placements = some(form, random, form != Form.NUMBERED && trial % 2 == 0);
      String text = new Printout(placements, random.nextLong(), Printout.INTACT).text(form);
      try {
        assertThat(PlacementReaderTest.read(text, OptionalInt.empty()))
            .as(text)
            .map(found -> found.placement().orElse(null))
            .isEqualTo(placements);
      } catch (BadInputException refusal) {
        // Such as "4 1 3 0 2": five columns, or N and then four.
        assertThat(refusal.getMessage()).as(text).contains("or as size-first");
        assertThat(placements).as(text).allMatch(p -> p.column(0) >= p.size() - 2);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NUMBERED")
  void ofSeveralSizesAreReadBack(Form form) throws IOException {
    Random random = new Random(form.ordinal());
    for (int trial = 0; trial < TRIALS; trial++) {
      List<Placement> all = new ArrayList<>();
      StringBuilder text = new StringBuilder();
      long seed = random.nextLong();
      for (int sizes = 2 + random.nextInt(3); sizes > 0; sizes--) {
        List<Placement> placements = some(form, random, false);
        all.addAll(placements);
        text.append("N = " + placements.get(0).size() + "\n");
        text.append(new Printout(placements, seed, Printout.INTACT).body(form) + "\n\n");
      }
      assertThat(PlacementReaderTest.read(text.toString(), OptionalInt.empty()))
          .as(text.toString())
          .map(found -> found.placement().orElse(null))
          .isEqualTo(all);
    }
  }

  @ParameterizedTest
  @EnumSource
  void withOneWrongNumberAreRefusedOrReadWithThatNumber(Form form) throws IOException {
    Random random = new Random(form.ordinal());
    for (int trial = 0; trial < TRIALS; trial++) {
      List<Placement> placements = some(form, random, false);
      long seed = random.nextLong();
      Printout intact = new Printout(placements, seed, Printout.INTACT);
      intact.text(form);
      Printout damaged = new Printout(placements, seed, random.nextInt(intact.numbers() + 1));
      String text = damaged.text(form);
      try {
        List<Arrangement> found = PlacementReaderTest.read(text, OptionalInt.empty());
        assertThat(found).as(text).hasSameSizeAs(placements);
        for (int index = 0; index < found.size(); index++) {
          assertThat(found.get(index).size()).as(text).isEqualTo(placements.get(0).size());
          assertHolds(found.get(index), damaged.queens().get(index), text);
        }
      } catch (BadInputException refusal) {
        assertThat(refusal.getMessage()).as(text).startsWith("line ");
      }
    }
  }

  /** The damage may hide the base, which moves all queens alike and so keeps every attack. */
  private static void assertHolds(Arrangement found, List<Square> queens, String text) {
    long attacks =
        queens.stream()
            .flatMap(one -> queens.stream().filter(other -> other != one && attack(one, other)))
            .count();
    assertThat(found.queens()).as(text).isEqualTo(queens.size());
    assertThat(found.attackingPairs()).as(text).isEqualTo(attacks / 2);
  }

  private static boolean attack(Square one, Square other) {
    int rows = Math.abs(one.row() - other.row());
    int columns = Math.abs(one.column() - other.column());
    return rows == 0 || columns == 0 || rows == columns;
  }

  private static List<Placement> some(Form form, Random random, boolean anyOrder) {
    List<Placement> solutions = SOLUTIONS.get(random.nextInt(form == Form.DIGITS ? 6 : 10));
    int count = (form == Form.NUMBERED ? 2 : 1) + (random.nextBoolean() ? 0 : random.nextInt(9));
    return IntStream.range(0, count)
        .mapToObj(index -> solutions.get(random.nextInt(solutions.size())))
        .map(solution -> anyOrder ? shuffled(solution.size(), random) : solution)
        .toList();
  }

  static Placement shuffled(int size, Random random) {
    List<Integer> columns = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(columns, random);
    return Placement.of(columns.stream().mapToInt(Integer::intValue).toArray());
  }
}
