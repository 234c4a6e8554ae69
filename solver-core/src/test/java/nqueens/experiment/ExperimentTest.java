package nqueens.experiment;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.LongStream;
import nqueens.local.HillClimbing;
import nqueens.local.MinConflicts;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.PopulationStatistics;
import nqueens.search.RandomMethod;
import nqueens.search.SearchStep;
import org.junit.jupiter.api.Test;

class ExperimentTest {
  private static final int DECADE = Curve.MARKS_PER_DECADE;

  @Test
  void groupsTrialsByMethodAndThenBySize() {
    List<RunSample> samples = run(List.of(HillClimbing.DEFAULT, new MinConflicts()), 12, 8, 12);
    assertThat(samples)
        .extracting(sample -> sample.method() + " " + sample.size())
        .containsExactly("hill-climb 8", "hill-climb 12", "min-conflicts 8", "min-conflicts 12");
    for (RunSample sample : samples) {
      assertThat(sample.trials()).extracting(Trial::run).containsExactly(1, 2, 3);
      assertThat(sample.trials())
          .extracting(trial -> requireNonNull(trial.best()).size())
          .containsOnly(sample.size());
    }
    assertThat(samples.stream().flatMap(sample -> sample.trials().stream()).map(Trial::seed))
        .doesNotHaveDuplicates();
  }

  @Test
  void aTrialDoesNotDependOnTheOthers() {
    RunSample alone = run(List.of(new MinConflicts()), 12).get(0);
    RunSample inCompany = run(List.of(HillClimbing.DEFAULT, new MinConflicts()), 8, 12).get(3);
    assertThat(alone.trials())
        .zipSatisfy(
            inCompany.trials(),
            (one, other) -> assertThat(one.best()).isNotNull().isEqualTo(other.best()));
  }

  @Test
  void theDeviationIsTheSampleOne() {
    PopulationStatistics fitness = sample(50, 54, 56, 56).fitness();
    assertThat(List.of(fitness.best(), fitness.worst())).containsExactly(56L, 50L);
    assertThat(fitness.mean()).isEqualTo(54);
    assertThat(fitness.deviation()).isCloseTo(Math.sqrt(24.0 / 3), within(1e-12));
    assertThat(sample(50).fitness().deviation()).isNaN();
  }

  @Test
  void aCurveCreditsAStepOnlyOnceItsEvaluationsAreSpent() {
    Curve.Recorder recorder = new Curve.Recorder();
    recorder.accept(step(10, 40));
    recorder.accept(step(100, 50));
    Curve curve = recorder.finish(step(1_001, 56));
    assertThat(curve.at(DECADE - 1)).isEmpty();
    assertThat(curve.at(DECADE)).hasValue(40);
    assertThat(curve.at(2 * DECADE - 1)).hasValue(40);
    assertThat(curve.at(2 * DECADE)).hasValue(50);
    assertThat(curve.at(3 * DECADE)).hasValue(50);
    assertThat(curve.at(3 * DECADE + 1)).hasValue(56);
    assertThat(curve.at(9 * DECADE)).hasValue(56);
  }

  private static List<RunSample> run(List<RandomMethod> methods, Integer... sizes) {
    List<Series> series = methods.stream().map(ExperimentTest::series).toList();
    Experiment experiment = new Experiment(series, List.of(sizes), 3, 7);
    List<Trial> trials =
        experiment.costliestFirst().stream()
            .map(trial -> experiment.run(trial, Cancellation.NEVER))
            .toList();
    return experiment.summarise(trials).samples();
  }

  private static RunSample sample(long... fitness) {

    return new RunSample(
        series(new MinConflicts()),
        8,
        LongStream.of(fitness)
            .mapToObj(last -> new Trial(0, 1, 0, false, step(1, last), 0, 0, List.of(0L), null))
            .toList());
  }

  private static Series series(RandomMethod method) {
    return new Series(method, "", Budget.UNLIMITED, List.of());
  }

  private static SearchStep step(long evaluations, long fitness) {
    return new SearchStep(0, evaluations, fitness, PopulationStatistics.of(fitness));
  }
}
