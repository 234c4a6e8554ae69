package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import nqueens.Published;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.exact.Backtracking;
import nqueens.plan.Plan;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CountTest {
  private static final Runner RUNNER = new LocalRunner(2, Cancellation.NEVER);

  @ParameterizedTest
  @CsvSource({"PARITY,QUICKEST,17", "PARITY,SCALAR,16", "BACKTRACK,QUICKEST,15"})
  void matchesThePublishedCounts(Engine engine, RunSettings.Counter counter, int largest) {
    for (int n = 1; n <= largest; n++) {
      Totals totals = run(Count.of(Board.plain(n), engine).withUnique(), counter, 0);
      assertThat(totals.all()).as("N = " + n).contains(BigInteger.valueOf(Published.all(n)));
      assertThat(totals.unique()).as("N = " + n).contains(BigInteger.valueOf(Published.unique(n)));
    }
  }

  @ParameterizedTest
  @EnumSource
  void anyPartitioningGivesTheSameTotal(Engine engine) {
    Count count = Count.of(Board.plain(11), engine);
    for (int partitions : new int[] {1, 2, 3, 7, 64, 100_000}) {
      assertThat(run(count, RunSettings.Counter.QUICKEST, partitions).all())
          .contains(BigInteger.valueOf(Published.all(11)));
    }
  }

  @ParameterizedTest
  @EnumSource
  void uniqueCountFollowsTheSymmetriesThatABoardKeeps(Engine engine) {
    List<Board> boards =
        List.of(
            blocked(12, 0, 0, 0, 11, 11, 0, 11, 11),
            blocked(12, 0, 1, 1, 11, 11, 10, 10, 0),
            blocked(10, 0, 1, 9, 8),
            blocked(10, 0, 1, 0, 8),
            blocked(10, 3, 3),
            blocked(9, 0, 1),
            blocked(1, 0, 0));
    for (Board board : boards) {
      long listed = Backtracking.solutions(board, true, Cancellation.NEVER).count();
      assertThat(run(Count.of(board, engine).withUnique()).unique())
          .as("%s", board)
          .contains(BigInteger.valueOf(listed));
    }
  }

  @Test
  void engineSuitsTheBoard() {
    assertThat(Count.of(Board.plain(18)).main().id().engine()).isEqualTo("parity");
    assertThat(Count.of(blocked(19, 0, 1)).main().id().engine()).isEqualTo("parity");
    List<Square> queens = IntStream.range(0, 10).mapToObj(i -> new Square(i, 2 * i + 1)).toList();
    Board halfFilled = new Board(26, queens, List.of(), List.of(), List.of());
    assertThat(Count.of(halfFilled).main().id().engine()).isEqualTo("backtrack");
  }

  @Test
  void totalIsExactBeyondALong() {
    Plan plan = new StandInPlan(Count.of(Board.plain(14)).main(), unit -> Long.MAX_VALUE);
    assertThat(run(Count.of(List.of(plan))).all())
        .contains(BigInteger.valueOf(Long.MAX_VALUE).multiply(BigInteger.valueOf(plan.size())));
  }

  @Test
  void overflowInABlockIsAnError() {
    Plan plan = new StandInPlan(Count.atDepth(Board.plain(14), 4).main(), unit -> Long.MAX_VALUE);
    assertThat(plan.blockSize()).isGreaterThan(1);
    assertThatThrownBy(() -> run(Count.of(List.of(plan)))).isInstanceOf(ArithmeticException.class);
  }

  @Test
  void partIsNeverGivenAsTheTotal() {
    Totals totals = new Totals(Count.of(Board.plain(12)).withUnique(), any -> new Ledger());
    RUNNER.run(
        totals.missing(new Shard(1, 2)),
        RunSettings.DEFAULT,
        report -> totals.ledger(report.target()).add(report));
    assertThat(totals.all()).isEmpty();
    assertThat(totals.unique()).isEmpty();
    RUNNER.run(
        totals.missing(new Shard(2, 2)),
        RunSettings.DEFAULT,
        report -> totals.ledger(report.target()).add(report));
    assertThat(totals.all()).contains(BigInteger.valueOf(Published.all(12)));
  }

  @Test
  void tasksShareOneCounterForEachThread() {
    StandInPlan plan = new StandInPlan(Count.of(Board.plain(16)).main(), unit -> 1);
    run(Count.of(List.of(plan)), RunSettings.Counter.QUICKEST, 50);
    assertThat(plan.counters().get()).isBetween(1, 2);
  }

  @Test
  @Timeout(60)
  void cancellationEndsALongCount() {
    AtomicBoolean stop = new AtomicBoolean();
    Runner.Listener stopWhenIdle =
        new Runner.Listener() {
          @Override
          public void accept(Report report) {}

          @Override
          public void idle() {
            stop.set(true);
          }
        };
    Work work = Work.all(Count.of(Board.plain(24)));
    assertThatThrownBy(
            () -> new LocalRunner(1, stop::get).run(work, RunSettings.DEFAULT, stopWhenIdle))
        .isInstanceOf(CancellationException.class);
  }

  private static Totals run(Count count) {
    return run(count, RunSettings.Counter.QUICKEST, 0);
  }

  private static Totals run(Count count, RunSettings.Counter counter, int partitions) {
    Totals totals = new Totals(count, any -> new Ledger());
    RunSettings settings = new RunSettings(counter, partitions, false);
    RUNNER.run(
        totals.missing(Shard.WHOLE),
        settings,
        report -> totals.ledger(report.target()).add(report));
    return totals;
  }

  private static Board blocked(int size, int... squares) {
    List<Square> blocked =
        IntStream.range(0, squares.length / 2)
            .mapToObj(i -> new Square(squares[2 * i], squares[2 * i + 1]))
            .toList();
    return new Board(size, List.of(), blocked, List.of(), List.of());
  }
}
