package nqueens.pages.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import nqueens.board.Fitness;
import nqueens.experiment.Comparison;
import nqueens.experiment.Comparisons;
import nqueens.experiment.Cost;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Series;
import nqueens.experiment.Spread;
import nqueens.experiment.Trial;
import nqueens.local.MinConflicts;
import nqueens.search.Budget;
import nqueens.search.PopulationStatistics;
import nqueens.search.SearchStep;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run is written as its evaluations, and if unsolved as {@code evaluations/attacking pairs}. */
class ResultsTest {
  /** The values of the first row are NumPy's. */
  @ParameterizedTest
  @CsvSource({
    "7 1 20 4 11 2,       2.5, 5.5, 10",
    "7 1 3/1 4 11 2,      2.5, 5.5, 10",
    "7 1 3/1 4 3/1 2,     2.5, 5.5, NaN",
    "3/1 1 3/1 4 3/1 2,   2.5, NaN, NaN",
    "30 10 20 1/1 1/1,    20,  30,  NaN",
    "1/1 1/1,             NaN, NaN, NaN",
    "9,                   9,   9,   9"
  })
  void aQuartileIsUndefinedIfItDependsOnAnUnsolvedRun(
      String runs, double q1, double median, double q3) {
    Spread spread = sample("a", 8, runs).spread(Cost.EVALUATIONS);
    assertThat(List.of(spread.q1(), spread.median(), spread.q3())).containsExactly(q1, median, q3);
  }

  @Test
  void theMeanAndTheDeviationAreOfAllRuns() {
    Spread spread = sample("a", 8, "7 1/1 20 4 11 2").spread(Cost.EVALUATIONS);
    assertThat(spread.mean()).isEqualTo(7.5);
    assertThat(spread.deviation()).isCloseTo(7.12039324756716, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({
    "900 800,     1/1 2/1,     1",
    "900/1 800/1, 1/2 2/3,     1",
    "900/1 800/1, 1/1 2/1,     0.5",
    "10 1/2,      20 30,       0.5",
    "10 1/2,      20 900/1,    0.5",
    "30 1/1,      20 900/1,    0.375"
  })
  void unsolvedRunsRankLastAndByFitnessAlone(String first, String second, double effect) {
    assertThat(compare(sample("a", 8, first), sample("b", 8, second)).all())
        .extracting(Comparison::effect)
        .containsExactly(effect);
  }

  @Test
  void correctsOverAllSizesThatHaveASolution() {
    String low = "1 2 3 4 5";
    String high = "6 7 8 9 10";
    String none = "27/1 27/1 27/1 27/1 27/1";
    Comparisons comparisons =
        compare(
            sample("a", 3, none),
            sample("a", 8, high),
            sample("a", 9, low),
            sample("b", 3, none),
            sample("b", 8, low),
            sample("b", 9, low));

    assertThat(comparisons.all()).extracting(Comparison::size).containsExactly(8, 9);
    assertThat(comparisons.all().get(0).adjustedP()).isCloseTo(2 * 2.0 / 252, within(1e-15));
    assertThat(ComparisonText.lines(comparisons))
        .containsExactly(
            "In 1 of 2 comparisons, the difference in evaluations to a solution is larger than"
                + " chance.",
            "At n = 8, min-conflicts b wins, by evaluations to a solution.",
            "At n = 9, no series beats another.",
            "  n = 8: min-conflicts b beats min-conflicts a by evaluations to a solution"
                + " (A 1.00, corrected p 0.016)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "9/1 9/2 9/3 9/4 | 1/5 1/6 1/7 1/8 | final fitness is larger than chance. No run solved. | final fitness",
        "9 9 9 9         | 1/5 1/6 1/7 1/8 | runs solved is | runs solved",
        "1 2 3 4         | 5 6 1/7 1/8     | runs solved or evaluations to a solution is | runs solved, then evaluations to a solution",
        "1 2 9/1 9/2     | 1/5 1/6 1/7 1/8 | runs solved or final fitness is | runs solved, then final fitness"
      })
  void theConclusionNamesWhatWasCompared(
      String first, String second, String measure, String order) {
    List<String> lines =
        ComparisonText.lines(compare(sample("a", 8, first), sample("b", 8, second)));
    assertThat(lines.get(0)).contains("the difference in " + measure);
    assertThat(lines.get(1)).isEqualTo("At n = 8, min-conflicts a wins, by " + order + ".");
  }

  @Test
  void aLeadThatMayBeChanceIsNoWin() {
    Comparisons comparisons =
        compare(
            sample("a", 8, "20 21 22 23 24 25"),
            sample("b", 8, "2 4 6 8 10 12"),
            sample("c", 8, "1 3 5 7 9 11"));
    assertThat(ComparisonText.winners(comparisons))
        .containsExactly(
            "At n = 8, min-conflicts c ranks first by evaluations to a solution, but its lead over"
                + " min-conflicts b may be chance.");
  }

  @ParameterizedTest
  @CsvSource({"1, 2, true", "1 1 1, 2 2 2, true", "1 1 1 1, 2 2 2 2, false"})
  void oneComparisonCanPassFromFourRuns(String first, String second, boolean tooFew) {
    Comparisons comparisons = compare(sample("a", 8, first), sample("b", 8, second));
    assertThat(comparisons.minRuns()).isEqualTo(4);
    assertThat(comparisons.hasTooFewRuns()).isEqualTo(tooFew);
    assertThat(comparisons.significant()).hasSize(tooFew ? 0 : 1);
  }

  @ParameterizedTest
  @CsvSource({"0, < 0.0001", "0.000259, 0.00026", "0.0503, 0.0503", "0.0497, 0.0497", "1, 1.0"})
  void aRoundedProbabilityStaysOnItsSideOfTheLevel(double p, String text) {
    assertThat(ComparisonText.probability(p)).isEqualTo(text);
  }

  private static Comparisons compare(RunSample... samples) {
    return Comparisons.of(new Results(List.of(samples)));
  }

  private static RunSample sample(String variant, int size, String runs) {
    List<Trial> trials = Stream.of(runs.split(" ")).map(run -> trial(size, run)).toList();
    return new RunSample(
        new Series(new MinConflicts(), variant, Budget.UNLIMITED, List.of()), size, trials);
  }

  private static Trial trial(int size, String run) {
    String[] parts = (run + "/0").split("/");
    long pairs = Long.parseLong(parts[1]);
    long fitness = Fitness.optimum(size) - 2 * pairs;
    SearchStep last =
        new SearchStep(0, Long.parseLong(parts[0]), fitness, PopulationStatistics.of(fitness));
    return new Trial(0, 1, 0, pairs == 0, last, 0, 0, List.of(fitness), null);
  }
}
