package nqueens.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.exact.BacktrackStep.Action;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Outcome;
import nqueens.search.SearchEvent;
import nqueens.search.SearchListener;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextbookSearchTest {
  @ParameterizedTest
  @CsvSource({"1, 1", "2, 6", "3, 18", "4, 26", "5, 15", "6, 171", "8, 876", "12, 3066"})
  void triesTheTextbooksNumberOfSquares(int n, int squares) {
    List<BacktrackStep> steps = new ArrayList<>();
    Optional<Placement> found = follow(Board.plain(n), Budget.UNLIMITED, steps);

    assertThat(steps).filteredOn(step -> step.action() != Action.UNDO).hasSize(squares);
    Outcome fast = Backtracking.first(Board.plain(n), Budget.UNLIMITED, Cancellation.NEVER);
    assertThat(found).isEqualTo(fast.placement());
    assertThat(steps)
        .filteredOn(step -> step.action() == Action.PLACE)
        .hasSize((int) fast.evaluations());
  }

  @Property(seed = "1", tries = 200)
  void takesTheStepsOfARecursiveSearchOnAnyBoard(
      @ForAll @IntRange(min = 1, max = 8) int n, @ForAll long seed) {
    UniformRandomProvider random = Seeds.stream(seed);
    List<Integer> barred = random.ints(random.nextInt(2), 0, 2 * n - 1).boxed().toList();
    Board board = new Board(n, squares(n, random), squares(n, random), barred, barred);
    List<BacktrackStep> expected = new ArrayList<>();
    if (ExactSolver.contradiction(board).isEmpty()) {
      recurse(board, 0, new ArrayList<>(board.queens()), expected);
    }

    List<BacktrackStep> steps = new ArrayList<>();
    Optional<Placement> found = follow(board, Budget.UNLIMITED, steps);

    assertThat(steps).isEqualTo(expected);
    assertThat(found)
        .isEqualTo(Backtracking.first(board, Budget.UNLIMITED, Cancellation.NEVER).placement());
  }

  @Test
  void stopsWithTheBudget() {
    List<BacktrackStep> steps = new ArrayList<>();

    assertThat(follow(Board.plain(4), Budget.UNLIMITED.withEvaluations(2), steps)).isEmpty();
    assertThat(steps)
        .extracting(BacktrackStep::action)
        .containsExactly(Action.PLACE, Action.REJECT, Action.REJECT, Action.PLACE);
  }

  @Test
  void stopsWhenTheListenerHasHadEnough() {
    List<SearchEvent> events = new ArrayList<>();
    SearchListener listener =
        new SearchListener() {
          @Override
          public void onEvent(SearchEvent event) {
            events.add(event);
          }

          @Override
          public boolean wantsEvents() {
            return events.size() < 50;
          }
        };

    assertThat(
            Backtracking.follow(Board.plain(100), Budget.UNLIMITED, listener, Cancellation.NEVER))
        .isEmpty();
    assertThat(events).hasSize(50);
  }

  private static Optional<Placement> follow(Board board, Budget budget, List<BacktrackStep> steps) {
    return Backtracking.follow(
        board, budget, event -> steps.add((BacktrackStep) event), Cancellation.NEVER);
  }

  private static List<Square> squares(int n, UniformRandomProvider random) {
    return random
        .ints(random.nextInt(3), 0, n * n)
        .mapToObj(at -> new Square(at / n, at % n))
        .toList();
  }

  private static boolean recurse(
      Board board, int row, List<Square> queens, List<BacktrackStep> steps) {
    if (row == board.size()) {
      return true;
    }
    if (board.queens().stream().anyMatch(queen -> queen.row() == row)) {
      return recurse(board, row + 1, queens, steps);
    }
    for (int column = 0; column < board.size(); column++) {
      Square square = new Square(row, column);
      boolean open = board.isOpen(row, column);
      Optional<Square> attacker =
          queens.stream()
              .filter(queen -> open && attacks(queen, square))
              .min(Comparator.naturalOrder());
      boolean free = open && attacker.isEmpty();
      steps.add(new BacktrackStep(free ? Action.PLACE : Action.REJECT, square, attacker));
      if (free) {
        queens.add(square);
        if (recurse(board, row + 1, queens, steps)) {
          return true;
        }
        queens.remove(square);
        steps.add(new BacktrackStep(Action.UNDO, square, Optional.empty()));
      }
    }
    return false;
  }

  private static boolean attacks(Square queen, Square square) {
    int across = Math.abs(queen.column() - square.column());
    return across == 0 || across == Math.abs(queen.row() - square.row());
  }
}
