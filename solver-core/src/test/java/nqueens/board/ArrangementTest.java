package nqueens.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nqueens.board.Fitness.Attack;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArrangementTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 8, 32, 33, 10_000, Integer.MAX_VALUE})
  void attacksAreThoseOfComparingEveryPair(int size) {
    Random random = new Random(size);
    int width = Math.min(size, 12);
    for (int trial = 0; trial < 50; trial++) {
      List<Square> queens =
          RandomBoards.squares(random, width, random.nextInt(20)).stream()
              .map(at -> new Square(size - 1 - at.row(), size - 1 - at.column()))
              .distinct()
              .sorted()
              .toList();
      List<Attack> expected = new ArrayList<>();
      for (Square first : queens) {
        for (Square second : queens.subList(queens.indexOf(first) + 1, queens.size())) {
          int rows = second.row() - first.row();
          int columns = Math.abs(second.column() - first.column());
          if (rows * columns == 0 || rows == columns) {
            expected.add(new Attack(first, second));
          }
        }
      }

      Arrangement arrangement = Arrangement.of(size, queens);

      assertThat(arrangement.attackingPairs()).isEqualTo(expected.size());
      assertThat(arrangement.attacks(Integer.MAX_VALUE)).isEqualTo(expected);
      assertThat(arrangement.attacks(3)).isEqualTo(expected.stream().limit(3).toList());
    }
  }
}
