package nqueens.experiment;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import nqueens.board.Fitness;
import nqueens.search.PopulationStatistics;

/**
 * The runs of one method on one size.
 *
 * @param method the method's name
 * @param size the board size
 * @param trials one run or more
 */
public record Summary(String method, int size, List<Trial> trials) {
  /** Copies the list. */
  public Summary {
    trials = List.copyOf(trials);
  }

  /** Returns the fitness of a solution. */
  public long optimum() {
    return Fitness.optimum(size);
  }

  /** Returns the spread of the runs' final fitness. */
  public PopulationStatistics fitness() {
    return PopulationStatistics.of(trials.stream().mapToLong(Trial::fitness).toArray());
  }

  /** Returns the number of runs that found a solution. */
  public long solved() {
    return trials.stream().filter(Trial::solved).count();
  }

  /** Returns the mean evaluations of a run, solved or not. */
  public double meanEvaluations() {
    return trials.stream().mapToLong(Trial::evaluations).average().orElseThrow();
  }

  /** Returns the mean time of a run, solved or not. */
  public double meanSeconds() {
    return trials.stream().mapToDouble(Trial::seconds).average().orElseThrow();
  }

  /** Returns the mean best fitness at a {@link Curve} mark, if every run has one by then. */
  public OptionalDouble meanFitnessAt(int mark) {
    List<OptionalLong> fitness = trials.stream().map(trial -> trial.curve().at(mark)).toList();
    return fitness.contains(OptionalLong.empty())
        ? OptionalDouble.empty()
        : fitness.stream().mapToLong(OptionalLong::orElseThrow).average();
  }

  /** Returns the number of runs that had found a solution by a {@link Curve} mark. */
  public long solvedAt(int mark) {
    return trials.stream().filter(trial -> trial.curve().at(mark).orElse(-1) == optimum()).count();
  }
}
