package nqueens.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.board.Arrangement;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.local.ClimbStep.Kind;
import nqueens.search.Outcome;
import nqueens.search.SearchEvent;
import org.junit.jupiter.api.Test;

class LocalEventsTest {
  private static final Placement START = Placement.of(0, 7, 2, 1, 4, 5, 3, 6);

  @Property(seed = "1", tries = 100)
  void eachStepOfAClimbIsMarkedForWhatItDid(
      @ForAll @IntRange(min = 4, max = 12) int n, @ForAll long seed) {
    List<SearchEvent> events = new ArrayList<>();
    Outcome outcome =
        new HillClimbing(HillClimber.DEFAULT.withSidewaysLimit(2), true)
            .run(n, seed, events::add)
            .outcome();

    assertThat(((ClimbStep) events.get(0)).kind()).isEqualTo(Kind.START);
    for (int at = 1; at < events.size(); at++) {
      if (events.get(at - 1) instanceof ClimbStep before) {
        assertFollows(before, events.get(at));
      } else {
        assertThat(((ClimbStep) events.get(at)).kind()).isEqualTo(Kind.RESTART);
      }
    }
    Climb last = (Climb) events.get(events.size() - 1);
    assertThat(last.end()).isEqualTo(Climb.End.OPTIMUM);
    assertThat(outcome.placement()).contains(last.placement());
  }

  private static void assertFollows(ClimbStep before, SearchEvent next) {
    assertThat(before.fitness()).isEqualTo(Fitness.score(before.placement()));
    if (next instanceof ClimbStep move) {
      assertThat(move.kind())
          .isEqualTo(move.fitness() > before.fitness() ? Kind.UPHILL : Kind.SIDEWAYS);
      assertThat(
              IntStream.range(0, move.placement().size())
                  .filter(row -> move.placement().column(row) != before.placement().column(row)))
          .hasSize(2);
    } else {
      assertThat(((Climb) next).placement()).isEqualTo(before.placement());
    }
  }

  @Test
  void aClimbFromAStartIsTheClimbersOwn() {
    HillClimber climber = HillClimber.DEFAULT.withSidewaysLimit(0);
    List<SearchEvent> events = new ArrayList<>();

    Outcome outcome = new HillClimbing(climber, true).from(START).run(8, 1, events::add).outcome();

    assertThat(events.get(0)).isEqualTo(new ClimbStep(Kind.START, START, 40));
    assertThat(events)
        .filteredOn(Climb.class::isInstance)
        .hasSizeGreaterThan(1)
        .first()
        .isEqualTo(climber.climb(START, 1));
    assertThat(events).doesNotContain(new ClimbStep(Kind.RESTART, START, 40));
    assertThat(outcome.isSolved()).isTrue();
  }

  @Test
  void aStartIsOneMoreSettingOfTheMethod() {
    HillClimbing method = HillClimbing.DEFAULT.from(Placement.of(0, 1, 2, 3)).from(START);

    assertThat(method).isEqualTo(new HillClimbing(HillClimber.DEFAULT, true, START));
  }

  @Test
  void aStartOfAnotherSizeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HillClimbing.DEFAULT.from(START).run(3, 1))
        .withMessage("The start has 8 queens, and the board needs 3.");
  }

  @Property(seed = "1", tries = 100)
  void theRowsOfMinConflictsAddUpToItsSolution(
      @ForAll @IntRange(min = 4, max = 80) int n, @ForAll long seed) {
    List<RepairStep> steps = new ArrayList<>();
    Outcome outcome =
        new MinConflicts().run(n, seed, event -> steps.add((RepairStep) event)).outcome();

    List<Square> queens = new ArrayList<>();
    for (RepairStep step : steps) {
      assertThat(step.square().row()).isEqualTo(queens.size());
      queens.add(step.square());
      step.moved().forEach(queen -> queens.set(queen.row(), queen));
      boolean failed = step.kind() == RepairStep.Kind.FAILED;
      assertThat(Arrangement.of(n, queens).attackingPairs() > 0).isEqualTo(failed);
      if (failed) {
        queens.clear();
      }
    }
    assertThat(Arrangement.of(n, queens).placement()).isEqualTo(outcome.placement());
  }
}
