package nqueens.genetic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.genetic.Migration.Migrant;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import nqueens.search.SearchEvent;
import nqueens.search.SearchListener;
import org.junit.jupiter.api.Test;

class GeneticEventsTest {
  private static final GeneticAlgorithm SMALL =
      GeneticAlgorithm.PLAIN.withBreeding(Breeding.DEFAULT.withPopulation(30)).withGenerations(6);

  @Property(seed = "1", tries = 30)
  void theExampleIsARealChildOfRealParents(@ForAll long seed) {
    List<Generation> generations = new ArrayList<>();
    SMALL
        .withClimbing(new Climbing(0.5, 1, 0))
        .run(60, seed, event -> generations.add((Generation) event));

    assertThat(generations)
        .extracting(each -> each.step().number())
        .containsExactly(0L, 1L, 2L, 3L, 4L, 5L, 6L);
    assertThat(generations.get(0).example()).isEmpty();
    assertThat(generations.get(6).best().fitness())
        .isGreaterThan(generations.get(0).best().fitness());
    for (int number = 1; number < generations.size(); number++) {
      Generation generation = generations.get(number);
      Birth birth = generation.example().orElseThrow();
      assertThat(generation.best().fitness()).isEqualTo(generation.step().population().best());
      assertThat(generation.individuals()).contains(birth.child());
      for (Birth.Parent parent : birth.parents()) {
        assertThat(parent.tournament())
            .hasSize(4)
            .contains(parent.individual())
            .isSubsetOf(generations.get(number - 1).individuals())
            .allMatch(entrant -> entrant.fitness() <= parent.individual().fitness());
      }
      if (generation.best().fitness() > generations.get(number - 1).best().fitness()) {
        assertThat(birth.child()).isEqualTo(generation.best());
      } else {
        assertStagesFollowEachOther(birth);
      }
    }
  }

  private static void assertStagesFollowEachOther(Birth birth) {
    Birth.Crossing crossing = birth.crossing().orElseThrow();
    int[] crossed =
        Crossover.PMX.cross(
            birth.parents().get(0).individual().placement(),
            birth.parents().get(1).individual().placement(),
            crossing.fromRow(),
            crossing.toRow(),
            new Meter(Budget.UNLIMITED, Cancellation.NEVER));
    assertThat(crossing.placement()).isEqualTo(Placement.of(crossed));
    Placement mutated = birth.mutated().orElseThrow();
    assertThat(
            IntStream.range(0, crossed.length).filter(row -> crossed[row] != mutated.column(row)))
        .hasSize(2);
    assertThat(birth.child().placement())
        .isEqualTo(birth.climb().map(climb -> climb.placement()).orElse(mutated));
  }

  @Test
  void migrantsAreTheBestOfTheIslandBefore() {
    List<SearchEvent> events = new ArrayList<>();
    new IslandModel(SMALL, 3, 2, 2, Topology.RING).run(60, 1, events::add);

    assertThat(events)
        .extracting(
            event ->
                event instanceof EpochEnd end ? end.epoch() : -((Migration) event).afterEpoch())
        .containsExactly(0, 1, -1, 2, -2, 3);
    List<IslandReport> before = ((EpochEnd) events.get(1)).islands();
    for (int island = 0; island < 3; island++) {
      int origin = (island + 2) % 3;
      assertThat(((Migration) events.get(2)).arrivals().get(island))
          .isEqualTo(
              before.get(origin).emigrants().stream().map(one -> new Migrant(origin, one)).toList())
          .hasSize(2);
    }
  }

  @Test
  void anIslandThatHasSpentItsShareTakesNoMigrants() {
    List<SearchEvent> events = new ArrayList<>();
    SearchListener listener = events::add;
    // A child that is a plain copy is free, so at low rates the islands spend unevenly.
    Breeding uneven = new Breeding(30, 4, 1, Crossover.PMX, 0.1, 0.1);
    new IslandModel(SMALL.withBreeding(uneven).withGenerations(1000), 6, 1, 2, Topology.RING)
        .run(
            Board.plain(60),
            1,
            Budget.UNLIMITED.withEvaluations(6 * 540),
            listener,
            Cancellation.NEVER);

    List<Boolean> spent = new ArrayList<>();
    List<Boolean> tookNobody = new ArrayList<>();
    for (int at = 0; at < events.size(); at++) {
      if (events.get(at) instanceof Migration migration) {
        ((EpochEnd) events.get(at - 1))
            .islands()
            .forEach(island -> spent.add(island.evaluations() >= 540));
        migration.arrivals().forEach(arrivals -> tookNobody.add(arrivals.isEmpty()));
      }
    }
    assertThat(tookNobody).contains(true, false).isEqualTo(spent);
  }
}
