package nqueens.genetic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqueens.board.Placement;
import nqueens.local.Climb;

/** Keeps the birth of a generation's best if that is a gain, or else the first that shows most. */
final class ExampleBirth implements BirthObserver {
  private final List<Individual> ranked;
  private final List<Individual> tournament = new ArrayList<>();
  private final List<Birth.Parent> parents = new ArrayList<>();
  private Optional<Birth.Crossing> crossing = Optional.empty();
  private Optional<Placement> mutated = Optional.empty();
  private Optional<Climb> climb = Optional.empty();
  private Optional<Birth> example = Optional.empty();
  private long bestScore = -1;
  private long bestFitness;

  /** Observes the children of this population. */
  ExampleBirth(List<Individual> ranked) {
    this.ranked = ranked;
    bestFitness = ranked.get(0).fitness();
  }

  @Override
  public Optional<Birth> example() {
    return example;
  }

  @Override
  public void drew(int rank) {
    tournament.add(ranked.get(rank));
  }

  @Override
  public void selected(Individual parent) {
    parents.add(new Birth.Parent(parent, List.copyOf(tournament)));
    tournament.clear();
  }

  @Override
  public void crossed(int[] columns, int fromRow, int toRow) {
    crossing = Optional.of(new Birth.Crossing(Placement.of(columns), fromRow, toRow));
  }

  @Override
  public void mutated(int[] columns) {
    mutated = Optional.of(Placement.of(columns));
  }

  @Override
  public void climbed(Climb ended) {
    climb = Optional.of(ended);
  }

  @Override
  public void born(Individual child) {
    long score =
        2 * Stream.of(crossing, mutated, climb).filter(Optional::isPresent).count()
            + (mixesParents() ? 1 : 0);
    boolean gains = child.fitness() > bestFitness;
    if (gains || score > bestScore) {
      bestFitness = Math.max(bestFitness, child.fitness());
      bestScore = gains ? Long.MAX_VALUE : score;
      example = Optional.of(new Birth(List.copyOf(parents), crossing, mutated, climb, child));
    }
    parents.clear();
    crossing = Optional.empty();
    mutated = Optional.empty();
    climb = Optional.empty();
  }

  /** Parents are often alike, and a crossover that only copies one of them shows nothing. */
  private boolean mixesParents() {
    return crossing.isPresent()
        && parents.stream()
            .noneMatch(
                parent -> parent.individual().placement().equals(crossing.get().placement()));
  }
}
