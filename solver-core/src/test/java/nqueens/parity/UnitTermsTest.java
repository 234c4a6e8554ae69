package nqueens.parity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.parity.units.Rules;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The text of a unit's terms is all that a stranger needs to count it. */
class UnitTermsTest {
  private static final CounterSettings SETTINGS = new CounterSettings(CountedBy.MEMORY, true);

  static IntStream sizes() {
    return IntStream.of(1, 4, 5, 6, 7, 8, 9, 10, 11);
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void balancedUnitsOfEachPlan(int n) {
    Board board = Board.plain(n);
    assertThat(checkedKinds(ParityEngine.plan(board, 1))).containsExactly("balanced");
    assertThat(checkedKinds(ParityEngine.plan(board, 2))).containsExactly("balanced");
    assertThat(checkedKinds(ParityEngine.doubleCheck(board))).containsExactly("balanced");
  }

  /** The real rules have lopsided units only from N = 17. */
  @ParameterizedTest
  @ValueSource(ints = {8, 9, 10, 11})
  void lopsidedUnitsOfBothPlans(int n) {
    Rules rules = CountedBy.rules(n / 2 + 1, 100_000, 8, 7);
    assertThat(checkedKinds(CountedBy.plain(n, rules))).contains("lopsided");
    assertThat(checkedKinds(CountedBy.second(n, rules))).contains("lopsided");
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 10, 11})
  void unitsWithConstraints(int n) {
    List<Square> blocked = List.of(new Square(0, 0), new Square(4, 7));
    Board board = new Board(n, List.of(new Square(2, 3)), blocked, List.of(9), List.of(4));
    assertThat(checkedKinds(ParityEngine.plan(board, 1))).containsExactly("balanced");
    assertThat(checkedKinds(ParityEngine.plan(board, 2))).containsExactly("balanced");
  }

  /** Checks every term of every unit, and returns the kinds of unit that it met. */
  private static Set<String> checkedKinds(Plan plan) {
    Set<String> kinds = new HashSet<>();
    UnitCounter whole = plan.counter(SETTINGS);
    for (long unit = 0; unit < plan.size(); unit++) {
      Plan.Terms terms = plan.terms(unit).orElseThrow();
      String text = describe(terms, terms.plan().auditor(SETTINGS));
      assertThat(describe(terms, terms.plan().counter(SETTINGS))).isEqualTo(text);

      PrintedUnit printed = new PrintedUnit(text);
      long sum = 0;
      for (List<String> term : printed.lines("term")) {
        long value = printed.count(term);
        assertThat(term.get(4)).as("%s in%n%s", term, text).isEqualTo("" + value);
        sum += Long.parseLong(term.get(3)) * value;
      }
      assertThat(sum).isEqualTo(whole.count(unit, Cancellation.NEVER));
      assertThat(text).startsWith("unit\t" + unit + "\t").endsWith("\nvalue\t" + sum + "\n");
      kinds.add(printed.kind());
    }
    return kinds;
  }

  private static String describe(Plan.Terms terms, UnitCounter counter) {
    return terms.describe(term -> counter.count(term, Cancellation.NEVER));
  }
}
