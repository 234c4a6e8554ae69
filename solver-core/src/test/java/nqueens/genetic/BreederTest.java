package nqueens.genetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.board.Placement;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BreederTest {
  private final Meter meter = new Meter(Budget.UNLIMITED, Cancellation.NEVER);

  @Test
  void crossoversGiveTheChildrenWorkedOutByHand() {
    Placement receiver = Placement.of(3, 4, 1, 0, 7, 6, 5, 8, 2);
    Placement donor = Placement.of(0, 1, 2, 3, 4, 5, 6, 7, 8);

    assertThat(Crossover.PMX.cross(receiver, donor, 3, 7, meter))
        .containsExactly(0, 7, 1, 3, 4, 5, 6, 8, 2);
    assertThat(Crossover.ORDER.cross(receiver, donor, 3, 7, meter))
        .containsExactly(1, 0, 7, 3, 4, 5, 6, 8, 2);
    assertThat(Crossover.PMX.cross(receiver, donor, 1, 3, meter))
        .containsExactly(3, 1, 2, 0, 7, 6, 5, 8, 4);
    assertThat(Crossover.ORDER.cross(receiver, donor, 1, 3, meter))
        .containsExactly(4, 1, 2, 0, 7, 6, 5, 8, 3);
  }

  @Property(seed = "1", tries = 500)
  void childIsAPermutationWithTheDonorsRun(
      @ForAll Crossover crossover, @ForAll @IntRange(min = 1, max = 60) int n, @ForAll long seed) {
    UniformRandomProvider random = Seeds.stream(seed);
    int[] donor = Seeds.permutation(n, random);
    int from = random.nextInt(n);
    int to = from + 1 + random.nextInt(n - from);

    int[] child =
        crossover.cross(
            Placement.of(Seeds.permutation(n, random)), Placement.of(donor), from, to, meter);

    assertThat(child).containsExactlyInAnyOrder(IntStream.range(0, n).toArray());
    assertThat(Arrays.copyOfRange(child, from, to)).isEqualTo(Arrays.copyOfRange(donor, from, to));
  }

  @ParameterizedTest
  @EnumSource
  void aLongCrossoverCanBeCancelled(Crossover crossover) {
    Placement parent = Placement.owning(IntStream.range(0, 100_000).toArray());
    Meter cancelled = new Meter(Budget.UNLIMITED, () -> true);

    assertThatThrownBy(() -> crossover.cross(parent, parent, 0, 10, cancelled))
        .isInstanceOf(CancellationException.class);
  }

  @Property(seed = "1", tries = 200)
  void mutationSwapsExactlyTwoQueens(
      @ForAll @IntRange(min = 2, max = 60) int n, @ForAll long seed) {
    int[] columns = IntStream.range(0, n).toArray();

    Breeder.swapTwo(columns, Seeds.stream(seed));

    assertThat(columns).containsExactlyInAnyOrder(IntStream.range(0, n).toArray());
    assertThat(IntStream.range(0, n).filter(row -> columns[row] != row)).hasSize(2);
  }

  @Test
  void tournamentPicksEachRankAsOftenAsTheoryHasIt() {
    UniformRandomProvider random = Seeds.stream(1);
    int[] wins = new int[10];
    for (int i = 0; i < 100_000; i++) {
      wins[Breeder.tournament(10, 4, random, BirthObserver.NONE)]++;
    }

    for (int rank = 0; rank < 10; rank++) {
      double chance = Math.pow(1 - rank / 10.0, 4) - Math.pow(1 - (rank + 1) / 10.0, 4);
      assertThat(wins[rank] / 1e5).isCloseTo(chance, within(0.005));
    }
  }
}
