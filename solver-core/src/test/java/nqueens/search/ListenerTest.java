package nqueens.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.board.Board;

class ListenerTest {
  private static final class Limited implements SearchListener {
    private final List<SearchEvent> events = new ArrayList<>();
    private final List<SearchStep> steps = new ArrayList<>();
    private final int limit;

    Limited(int limit) {
      this.limit = limit;
    }

    @Override
    public void onEvent(SearchEvent event) {
      events.add(event);
    }

    @Override
    public boolean wantsEvents() {
      return events.size() < limit;
    }

    @Override
    public void onStep(SearchStep step) {
      steps.add(step);
    }
  }

  @Property(seed = "1", tries = 400)
  void aListenerChangesNothingWheneverItStopsListening(
      @ForAll Searches search,
      @ForAll @IntRange(min = 4, max = 40) int n,
      @ForAll long seed,
      @ForAll @IntRange(min = 3, max = 5000) int evaluations,
      @ForAll @IntRange(min = 1, max = 30) int wanted) {
    Assume.that(search != Searches.BACKTRACK && search != Searches.EXACT);
    RandomMethod method = search.method();
    Budget budget = Budget.UNLIMITED.withEvaluations(evaluations);
    List<SearchStep> steps = new ArrayList<>();
    Outcome unheard =
        method
            .run(
                Board.plain(n),
                seed,
                budget,
                SearchListener.ofSteps(steps::add),
                Cancellation.NEVER)
            .outcome();

    Limited all = new Limited(Integer.MAX_VALUE);
    Limited some = new Limited(wanted);
    for (Limited listener : List.of(all, some)) {
      Outcome heard =
          method.run(Board.plain(n), seed, budget, listener, Cancellation.NEVER).outcome();
      assertThat(Digests.of(heard)).isEqualTo(Digests.of(unheard));
      assertThat(listener.steps).isEqualTo(steps);
    }
    assertThat(some.events)
        .isNotEmpty()
        .isEqualTo(all.events.subList(0, Math.min(wanted, all.events.size())));
  }
}
