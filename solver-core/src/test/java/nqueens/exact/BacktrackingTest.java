package nqueens.exact;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import nqueens.Published;
import nqueens.board.Board;
import nqueens.board.NaiveSolver;
import nqueens.board.Placement;
import nqueens.board.RandomBoards;
import nqueens.board.Square;
import nqueens.board.Symmetry;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BacktrackingTest {
  @ParameterizedTest
  @CsvSource({
    "1",
    "2 4 1 3",
    "1 5 8 6 3 7 2 4",
    "1 3 5 8 10 12 6 11 2 7 9 4",
    "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11",
    "1 3 5 2 4 9 11 15 21 18 20 17 19 7 12 10 8 6 14 16 13"
  })
  void findsTheFirstSolution(String line) {
    int[] columns = Stream.of(line.split(" ")).mapToInt(c -> Integer.parseInt(c) - 1).toArray();
    assertThat(first(columns.length, Budget.UNLIMITED).placement()).contains(Placement.of(columns));
  }

  @Test
  void isQuickUpToItsInstantSize() {
    for (int n = 1; n <= Backtracking.INSTANT_SIZE; n++) {
      assertThat(first(n, Budget.UNLIMITED.withEvaluations(1_000_000)).state())
          .isEqualTo(n == 2 || n == 3 ? Outcome.State.IMPOSSIBLE : Outcome.State.SOLVED);
    }
  }

  @Test
  void placesTheTextbooksNumberOfQueens() {
    assertThat(first(8, Budget.UNLIMITED.withEvaluations(113)).isSolved()).isTrue();
    Outcome early = first(8, Budget.UNLIMITED.withEvaluations(50));
    assertThat(early.state()).isEqualTo(Outcome.State.OUT_OF_BUDGET);
    assertThat(early.evaluations()).isEqualTo(50);
    assertThat(early.placement()).isPresent();
  }

  @Test
  void listsThePublishedNumbers() {
    for (int n = 1; n <= 11; n++) {
      assertThat(list(Board.plain(n), false)).hasSize((int) Published.all(n));
      assertThat(list(Board.plain(n), true)).hasSize((int) Published.unique(n));
    }
  }

  @Test
  void listsWhatTheNaiveSolverDoesWholeAndInParts() throws IOException {
    Random random = new Random(2);
    for (int trial = 0; trial < 300; trial++) {
      Board board = RandomBoards.next(random, 1 + random.nextInt(9));
      List<Placement> all = NaiveSolver.solutions(board);
      assertThat(list(board, false)).as("%s", board).isEqualTo(all);
      assertThat(list(board, true))
          .as("%s", board)
          .isEqualTo(all.stream().filter(solution -> isLeast(board, solution)).toList());
      Listing listing = new Listing(board, random.nextBoolean());
      assertThat(text(listing, listing.prefixes(1 + random.nextInt(60), Cancellation.NEVER)))
          .as("%s", listing)
          .isEqualTo(text(listing, List.of(List.of())));
    }
  }

  @ParameterizedTest
  @CsvSource({"21", "33", "64", "65", "100"})
  void listsLargeBoardsInOrder(int n) {
    Random random = new Random(n);
    for (int trial = 0; trial < 2; trial++) {
      Board board = RandomBoards.nearlySolved(random, n, 8 + n / 20);
      assertThat(list(board, false)).isNotEmpty().isEqualTo(NaiveSolver.solutions(board));
    }
  }

  @Test
  void isLazyAndCanBeCancelled() {
    assertThat(Backtracking.solutions(Board.plain(19), false, Cancellation.NEVER).limit(3))
        .hasSize(3);
    assertThatThrownBy(() -> Backtracking.first(Board.plain(60), Budget.UNLIMITED, () -> true))
        .isInstanceOf(CancellationException.class);
  }

  @ParameterizedTest
  @CsvSource({"8", "60", "10000"})
  void doesNothingBeforeTheFirstSolutionIsAskedFor(int n) {
    for (boolean unique : new boolean[] {false, true}) {
      // Any search polls at its first step, and would throw.
      Iterator<Placement> solutions =
          Backtracking.solutions(Board.plain(n), unique, () -> true).iterator();
      assertThatThrownBy(solutions::hasNext).isInstanceOf(CancellationException.class);
    }
  }

  @Test
  void doesNotSearchForOneMoreThanIsTaken() {
    AtomicInteger polls = new AtomicInteger();
    Cancellation counting = () -> polls.incrementAndGet() < 0;
    List<Integer> pollsAtEach = new ArrayList<>();

    Backtracking.solutions(Board.plain(20), false, counting)
        .limit(2)
        .forEach(solution -> pollsAtEach.add(polls.get()));

    assertThat(pollsAtEach).hasSize(2).endsWith(polls.get());
    Backtracking.solutions(Board.plain(20), false, counting).limit(3).forEach(solution -> {});
    assertThat(polls.get()).as("a third one polls").isGreaterThan(2 * pollsAtEach.get(1));
  }

  private static boolean isLeast(Board board, Placement solution) {
    return Symmetry.of(board).stream()
        .map(symmetry -> NaiveSolver.image(solution, symmetry).toArray())
        .allMatch(image -> Arrays.compare(solution.toArray(), image) <= 0);
  }

  private static String text(Listing listing, List<List<Square>> prefixes) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (List<Square> prefix : prefixes) {
      listing.write(prefix, Long.MAX_VALUE, out, Cancellation.NEVER, (lines, queens) -> {});
    }
    return out.toString(US_ASCII);
  }

  private static Outcome first(int n, Budget budget) {
    return Backtracking.first(Board.plain(n), budget, Cancellation.NEVER);
  }

  private static List<Placement> list(Board board, boolean unique) {
    return Backtracking.solutions(board, unique, Cancellation.NEVER).toList();
  }
}
