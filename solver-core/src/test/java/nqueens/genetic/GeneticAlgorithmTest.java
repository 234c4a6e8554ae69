package nqueens.genetic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import nqueens.board.Board;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneticAlgorithmTest {
  @ParameterizedTest
  @ValueSource(ints = {6, 8, 16, 32, 64, 128})
  void defaultsSolveTenRunsOfTen(int n) {
    generationsToSolve(GeneticAlgorithm.PLAIN, n);
    generationsToSolve(GeneticAlgorithm.HYBRID, n);
  }

  @Test
  void hybridSolves256InATenthOfTheGenerations() {
    LongSummaryStatistics plain = generationsToSolve(GeneticAlgorithm.PLAIN, 256);
    LongSummaryStatistics hybrid = generationsToSolve(GeneticAlgorithm.HYBRID, 256);

    assertThat(hybrid.getMax() * 10).isLessThanOrEqualTo(plain.getMin());
    assertThat(hybrid.getMin()).as("evolution does real work").isGreaterThan(10);
  }

  @Test
  void plainAlgorithmScoresEachChildAtMostOnceAndKeepsItsElite() {
    List<SearchStep> steps = steps(GeneticAlgorithm.PLAIN.withGenerations(30), 100);

    assertThat(steps).hasSize(31);
    assertThat(steps.get(30).evaluations()).isBetween(100L + 30 * 75, 100L + 30 * 99);
    assertThat(steps).map(step -> step.population().best()).isSorted();
  }

  @Test
  void hybridPaysForEveryNeighbourThatItScores() {
    GeneticAlgorithm everyChildClimbs =
        GeneticAlgorithm.PLAIN.withClimbing(new Climbing(1, 3, 100)).withGenerations(1);

    long climb = 1 + 3 * (100 * 99 / 2);
    assertThat(steps(everyChildClimbs, 100).get(1).evaluations()).isEqualTo(100 + 99 * climb);
  }

  @Test
  void bestSoFarOutlivesAPopulationWithNoElite() {
    Breeding drifting = new Breeding(4, 1, 0, Crossover.ORDER, 1, 1);
    GeneticAlgorithm algorithm = GeneticAlgorithm.PLAIN.withBreeding(drifting).withGenerations(200);
    List<SearchStep> steps = steps(algorithm, 60);

    long best = steps.stream().mapToLong(step -> step.population().best()).max().orElseThrow();
    assertThat(steps.get(200).population().best()).isLessThan(best);
    assertThat(algorithm.run(60, 1).outcome().fitness()).hasValue(best);
  }

  @Test
  void stagnationEndsARunThatCannotChange() {
    Breeding clones = new Breeding(10, 2, 1, Crossover.PMX, 0, 0);

    SearchResult result = GeneticAlgorithm.PLAIN.withBreeding(clones).withStagnation(7).run(50, 1);

    assertThat(result.last().number()).isEqualTo(7);
    assertThat(result.outcome().reason()).contains("has not risen since generation 0");
  }

  private static LongSummaryStatistics generationsToSolve(GeneticAlgorithm algorithm, int n) {
    List<SearchResult> runs =
        LongStream.rangeClosed(1, 10).parallel().mapToObj(seed -> algorithm.run(n, seed)).toList();
    assertThat(runs).allMatch(run -> run.outcome().isSolved());
    return runs.stream().mapToLong(run -> run.last().number()).summaryStatistics();
  }

  private static List<SearchStep> steps(GeneticAlgorithm algorithm, int n) {
    List<SearchStep> steps = new ArrayList<>();
    algorithm.run(
        Board.plain(n),
        1,
        Budget.UNLIMITED,
        SearchListener.ofSteps(steps::add),
        Cancellation.NEVER);
    return steps;
  }
}
