package nqueens.parity.counter;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.parity.CountedBy;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.units.Family;
import nqueens.parity.units.LopsidedFamily;
import nqueens.parity.units.PlanVersion;
import nqueens.plan.TermCounter.Claims;
import nqueens.search.Cancellation;
import nqueens.support.SelfCheckException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Flips bits while units of N = 20 are counted. {@code -Dqueens.faults=200} prints, from that many
 * units for each row, the shares that docs/performance.md gives.
 */
class SelfCheckTest {
  private static final int UNITS = Integer.getInteger("queens.faults", 4);
  private static final Board BOARD = Board.plain(20);
  private static final List<Family> FAMILIES = PlanVersion.THREE.families(BOARD);
  private static final int[] SETS = {1, 2, 4};
  private static final RowGrid GRID = new RowGrid(SETS, SETS, new int[] {2, 2, 1}, 2);

  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({
    "false, TABLE",
    "false, TILE",
    "false, CELL",
    "true, TABLE",
    "true, TILE",
    "true, CELL",
    "true, SHADE_TABLE",
    "true, SHADE_SLICE"
  })
  void aMachineThatKeepsFlippingBitsIsCaught(boolean lopsided, FaultyKernel.Place place) {
    List<Unit> units = new ArrayList<>();
    for (Family family : FAMILIES) {
      if (family instanceof LopsidedFamily == lopsided) {
        IntStream.range(0, family.units()).forEach(at -> units.add(new Unit(family, at)));
      }
    }
    int[] flips = UNITS > 10 ? new int[] {1, 10, 100, 1000} : new int[] {1000};
    int[] caught = new int[flips.length];
    int[] missed = new int[flips.length];
    for (int trial = 0; trial < UNITS; ) {
      Unit unit = units.get(random.nextInt(units.size()));
      FaultyKernel sound = new FaultyKernel(place, chance -> false, random);
      long value = count(unit, sound);
      if (value > 0) {
        for (int row = 0; row < flips.length; row++) {
          Set<Long> chosen = random.longs(flips[row], 0, sound.chances()).boxed().collect(toSet());
          try {
            missed[row] +=
                count(unit, new FaultyKernel(place, chosen::contains, random)) == value ? 0 : 1;
          } catch (SelfCheckException | ArithmeticException expected) {
            caught[row]++;
          }
        }
        // A quick run takes only the units in which the flips mattered.
        trial = UNITS > 10 ? trial + 1 : caught[0] + missed[0];
      }
    }
    if (UNITS > 10) {
      System.out.printf(
          "lopsided %s, %s, flips %s: caught %s, wrong and missed %s%n",
          lopsided,
          place,
          Arrays.toString(flips),
          Arrays.toString(caught),
          Arrays.toString(missed));
    }
    assertThat(caught[flips.length - 1]).isPositive();
  }

  private record Unit(Family family, int place) {}

  private static long count(Unit unit, FaultyKernel kernel) {
    Workbench bench = new Workbench(BOARD, kernel.choice(), CountedBy.MEMORY);
    return unit.family.count(unit.place, bench, Claims.ALL, Cancellation.NEVER, share -> {});
  }

  @Test
  void aCellThatChangesWhileItsMatrixIsKeptIsCaught() {
    Matrix one = matrixOf(GRID, new short[] {1, 2, 3, 4, 5, 6, 7, 8, 9});
    Matrix other = matrixOf(GRID, new short[] {1, 1, 1, 0, 0, 1, 1, 0, 0});
    assertThat(Matrix.dot(GRID, one, other)).isEqualTo(2 * 1 + 2 * 2 + 3 + 6 + 7);
    one.values[1]++;
    assertThatThrownBy(() -> Matrix.dot(GRID, one, other)).isInstanceOf(SelfCheckException.class);
  }

  static Matrix matrixOf(RowGrid grid, short[] values) {
    Matrix matrix = new Matrix(values.length);
    System.arraycopy(values, 0, matrix.values, 0, values.length);
    matrix.seal(grid);
    return matrix;
  }
}
