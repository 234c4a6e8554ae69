package nqueens.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FitnessTest {
  @Test
  void scoresKnownPlacements() {
    assertThat(Fitness.score(Placement.of(0, 7, 2, 1, 4, 5, 3, 6))).isEqualTo(40);
    assertThat(Fitness.score(Placement.of(0, 4, 7, 5, 2, 6, 1, 3))).isEqualTo(56);
    assertThat(Fitness.score(Placement.of(0))).isZero();
  }

  @Test
  void millionsOfQueensOnOneLineScoreZero() {
    int n = 3_000_000;
    assertThat(Fitness.score(Placement.owning(new int[n]))).isZero();
    assertThat(Fitness.score(Placement.owning(IntStream.range(0, n).toArray()))).isZero();
    assertThat(Fitness.optimum(n)).isEqualTo(8_999_997_000_000L);
  }

  @Property(seed = "1", tries = 300)
  void agreesWithComparingEveryPair(@ForAll @IntRange(min = 1, max = 70) int n, @ForAll long seed) {
    int[] columns = new Random(seed).ints(n, 0, n).toArray();
    long score = (long) n * n;
    List<Fitness.Attack> attacks = new ArrayList<>();
    for (int a = 0; a < n; a++) {
      for (int b = 0; b < n; b++) {
        if (columns[a] == columns[b] || Math.abs(columns[a] - columns[b]) == Math.abs(a - b)) {
          score--;
          if (a < b) {
            attacks.add(new Fitness.Attack(new Square(a, columns[a]), new Square(b, columns[b])));
          }
        }
      }
    }
    Placement placement = Placement.of(columns);
    assertThat(Fitness.score(placement)).isEqualTo(score);
    assertThat(Fitness.attacks(placement, Integer.MAX_VALUE)).isEqualTo(attacks);
    assertThat(Fitness.attacks(placement, 3)).isEqualTo(attacks.stream().limit(3).toList());
  }
}
