package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.count.Count;
import nqueens.count.Engine;
import nqueens.count.Report;
import nqueens.count.Runner;
import nqueens.count.Tally;
import nqueens.plan.Target;
import nqueens.support.WrongTotalException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TotalChecksTest {
  @TempDir Path folder;

  @Test
  void thePublishedCountsAgreeWithEachOther() {
    for (int n = 2; n <= 27; n++) {
      assertThat(Published.all(n) + Published.halfTurn(n) + 2 * Published.quarterTurn(n))
          .isEqualTo(8 * Published.unique(n));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aRightCountPassesAndGivesItsSymmetricCounts(Engine engine) {
    for (int n = 1; n <= 13; n++) {
      CountResult result = Queens.counting(n).engine(engine).unique().run();
      assertThat(result.checks().get(0).finding()).isEqualTo("the total matches OEIS A000170");
      assertThat(result.halfTurn()).contains(BigInteger.valueOf(Published.halfTurn(n)));
      assertThat(result.quarterTurn()).contains(BigInteger.valueOf(Published.quarterTurn(n)));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void theSubtotalsAreThoseOfTheListedSolutions(int planVersion) {
    for (int n = 1; n <= 11; n++) {
      Map<Integer, BigInteger> listed = new TreeMap<>();
      Queens.list(n)
          .map(
              solution ->
                  IntStream.range(0, solution.size())
                      .map(row -> (row + solution.column(row) + 1) % 2)
                      .sum())
          .forEach(black -> listed.merge(black, BigInteger.ONE, BigInteger::add));
      assertThat(Queens.counting(n).planVersion(planVersion).run().byBlackQueens().orElseThrow())
          .isEqualTo(listed);
    }
    assertThat(Queens.counting(8).engine(Engine.BACKTRACK).run().byBlackQueens()).isEmpty();
    assertThat(Queens.counting(8).shard(1, 2).run().byBlackQueens()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "ALL, 1, the total is 1 above OEIS A000170",
    "ALL, 8, the total is 8 above OEIS A000170",
    "HALF_TURN, 8, the half-turn count is 8 above OEIS A032522",
    "QUARTER_TURN, 4, the quarter-turn count is 4 above OEIS A033148"
  })
  void aWrongTotalIsNeverGivenAndFailsAnAuditOfOtherUnits(
      Target target, int excess, String finding) {
    Counting faulty = Queens.counting(12).unique().runner(raisingBlock0(target, excess));
    for (Runnable giving :
        List.<Runnable>of(
            faulty::run,
            () -> faulty.checkpoint(folder).run(),
            () -> Queens.counting(12).checkpoint(folder).run(),
            () -> Queens.status(folder))) {
      assertThatThrownBy(giving::run)
          .isInstanceOf(WrongTotalException.class)
          .hasMessageContaining(finding);
    }
    AuditResult audit = Queens.auditing(folder).units(List.of("1")).run();
    assertThat(audit.allEqual()).isTrue();
    assertThat(audit.passed()).isFalse();
  }

  @Test
  void anUnconfirmedTotalIsHeldToItsResidueAndItsWeights() {
    Count count = Count.of(Board.plain(29));
    assertThat(counted(count, unit -> 8).checks())
        .extracting(TotalCheck::name)
        .containsExactly("reported", "symmetry", "weights");

    assertThatThrownBy(() -> counted(inFewUnits(29), unit -> unit == 0 ? 4 : 8))
        .hasMessageEndingWith(": the total is 4 modulo 8, but the board's symmetries imply 0.");
  }

  @Test
  void twoErrorsThatCancelInTheTotalAreFoundByTheWeights() {
    Count count = Count.of(Board.plain(19));
    int[] weights = count.main().weights().toArray();
    int[] heavy = IntStream.range(0, weights.length).filter(unit -> weights[unit] > 1).toArray();
    Map<Integer, Long> values =
        Map.of(heavy[0], Published.all(19) - 16, heavy[1], 9L, heavy[2], 7L);

    assertThatThrownBy(() -> counted(count, unit -> values.getOrDefault(unit, 0L)))
        .hasMessageEndingWith(
            ": the value of unit %s is no multiple of its weight, like that of 1 other unit.",
            heavy[1]);
  }

  @Test
  void aTotalOf28MustBeTheOneThatTwoProgramsGave() {
    Count count = inFewUnits(28);
    long right = 2564269152506723832L;
    assertThat(counted(count, unit -> unit == 0 ? right : 0).checks().get(0).finding())
        .contains("matches", "pnqueens", "colorsplit");
    assertThatThrownBy(() -> counted(count, unit -> unit == 0 ? right + 8 : 0))
        .hasMessageContaining("8 above");
  }

  @ParameterizedTest
  @CsvSource({"0, true, matches", "8, false, is 8 above"})
  void aTotalOf29IsGivenWhetherOrNotItIsTheReportedOne(int excess, boolean agrees, String says) {
    BigInteger total = new BigInteger("28898919943828158328").add(BigInteger.valueOf(excess));
    long part = 7_000_000_000_000_000_000L;
    long rest = total.subtract(BigInteger.valueOf(part).shiftLeft(2)).longValueExact();
    CountResult result = counted(inFewUnits(29), unit -> unit < 4 ? part : unit == 4 ? rest : 0);
    assertThat(result.count()).contains(total);
    assertThat(result.checks().get(0))
        .matches(check -> check.name().equals("reported") && check.passed() == agrees);
    assertThat(result.checks().get(0).finding()).contains(says, "pnqueens");
  }

  @Test
  void aBoardWithConstraintsIsHeldToItsOwnSymmetries() {
    Board mirrored = blocking(new Square(0, 0), new Square(0, 8));
    assertThat(Queens.counting(mirrored).run().checks())
        .extracting(TotalCheck::name)
        .containsExactly("symmetry");
    assertThatThrownBy(Queens.counting(mirrored).runner(raisingBlock0(Target.ALL, 1))::run)
        .hasMessageContaining("1 modulo 2");

    Board turned = blocking(new Square(0, 1), new Square(8, 7));
    assertThat(Queens.counting(turned).run().checks()).isEmpty();
    assertThat(Queens.counting(turned).unique().run().checks()).hasSize(1);
    assertThatThrownBy(Queens.counting(turned).unique().runner(raisingBlock0(Target.ALL, 1))::run)
        .isInstanceOf(WrongTotalException.class);
  }

  private static Board blocking(Square... squares) {
    return Board.plain(9).with(List.of(), List.of(squares));
  }

  private static Count inFewUnits(int size) {
    return Count.atDepth(Board.plain(size), 1);
  }

  private static CountResult counted(Count count, IntToLongFunction value) {
    List<Tally> tallies =
        IntStream.range(0, (int) count.main().size())
            .mapToObj(unit -> new Tally(unit, value.applyAsLong(unit), 1))
            .toList();
    Report report = new Report(Target.ALL, tallies, "made-up", "", "host", "");
    Counting counting = Queens.counting(count.board());
    int depth = count.main().id().depth();
    return (depth == 0 ? counting : counting.depth(depth))
        .runner((work, settings, listener) -> listener.accept(report))
        .run();
  }

  private static Runner raisingBlock0(Target target, int excess) {
    return new FaultyRunner(target, 0, excess);
  }
}
