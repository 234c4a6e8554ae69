package nqueens.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankTestTest {
  /** The values are those of {@code scipy.stats.mannwhitneyu} in SciPy 1.17. */
  @ParameterizedTest
  @CsvSource({
    "1 2 4 7 9,     3 6 8 10 12,   0.76,               0.2222222222222222",
    "1 2 2 3 5 5 8, 2 5 6 8 8 9 9, 0.8163265306122449, 0.05182179383210158",
    "1 1 1 1,       1 2 2 2,       0.875,              0.06029808713337021"
  })
  void agreesWithSciPy(String first, String second, double effect, double p) {
    assertTest(values(first), values(second), effect, p);
    assertTest(values(second), values(first), 1 - effect, p);
  }

  @Test
  void approximatesForManyRunsAsSciPyDoes() {
    assertTest(from(0, 60), from(10.5, 60), 0.6597222222222222, 0.0025668879435241754);
  }

  /** Of the C(2r, r) ways to share the ranks, two keep the samples apart. */
  @ParameterizedTest
  @CsvSource({"1, 2, 2", "1 1 1, 2 2 2, 20", "1 2 3 4 5, 9 9 9 9 9, 252"})
  void samplesThatDoNotOverlapHaveTheExactValueDespiteTies(String first, String second, int ways) {
    assertTest(values(first), values(second), 1, 2.0 / ways);
  }

  @ParameterizedTest
  @CsvSource({"7", "7 7 7 7", "1 2 3"})
  void equalSamplesDoNotDiffer(String sample) {
    assertTest(values(sample), values(sample), 0.5, 1);
  }

  @Test
  void takesTheLargestSamplesOfAnExperiment() {
    assertTest(from(0, 50_000), from(0, 50_000), 0.5, 1);
    assertTest(from(0, 50_000), from(50_000, 50_000), 1, 0);
  }

  /** The values are those of statsmodels' {@code multipletests}. */
  @Test
  void holmKeepsTheOrderAndStopsAtOne() {
    assertThat(RankTest.holm(0.04, 0.005, 0.03, 0.01, 0.6, 0.7))
        .containsExactly(new double[] {0.12, 0.03, 0.12, 0.05, 1, 1}, within(1e-15));
    assertThat(RankTest.holm()).isEmpty();
  }

  private static void assertTest(double[] first, double[] second, double effect, double p) {
    RankTest test = RankTest.of(first, second);
    assertThat(test.effect()).isCloseTo(effect, within(1e-12));
    assertThat(test.p()).isCloseTo(p, within(1e-12));
  }

  private static double[] values(String text) {
    return Stream.of(text.split(" ")).mapToDouble(Double::parseDouble).toArray();
  }

  private static double[] from(double start, int count) {
    return IntStream.range(0, count).mapToDouble(index -> start + index).toArray();
  }
}
