package nqueens.experiment;

import java.util.List;
import java.util.Optional;
import nqueens.board.Fitness;
import nqueens.search.PopulationStatistics;

/**
 * The runs of one series on one size.
 *
 * @param series what was run
 * @param size the board size
 * @param trials one run or more
 */
public record RunSample(Series series, int size, List<Trial> trials) {
  public String method() {
    return series.method().name();
  }

  public String label() {
    return series.label();
  }

  public int runs() {
    return trials.size();
  }

  /** Returns the fitness of a solution. */
  public long optimum() {
    return Fitness.optimum(size);
  }

  /** Returns the spread of the runs' final fitness. */
  public PopulationStatistics fitness() {
    return PopulationStatistics.of(trials.stream().mapToLong(Trial::bestFitness).toArray());
  }

  /** Returns the number of runs that found a solution. */
  public long solved() {
    return trials.stream().filter(Trial::solved).count();
  }

  public Spread spread(Cost cost) {
    return Spread.of(trials, cost);
  }

  /** Returns each run's best fitness at a {@link Curve} mark, if every run has one by then. */
  public Optional<long[]> fitnessAt(int mark) {
    long[] fitness =
        trials.stream().flatMapToLong(trial -> trial.curve().at(mark).stream()).toArray();
    return fitness.length == runs() ? Optional.of(fitness) : Optional.empty();
  }

  /** Returns the number of runs that had found a solution by a {@link Curve} mark. */
  public long solvedAt(int mark) {
    return trials.stream().filter(trial -> trial.curve().at(mark).orElse(-1) == optimum()).count();
  }

  /** Returns the first {@link Curve} mark that every run fits in. */
  public int lastMark() {
    return trials.stream().mapToInt(trial -> trial.curve().lastMark()).max().orElseThrow();
  }
}
