package nqueens.cli.method;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nqueens.experiment.Series;
import nqueens.genetic.Climbing;
import nqueens.genetic.GeneticAlgorithm;
import nqueens.genetic.IslandModel;
import nqueens.local.MinConflicts;
import nqueens.search.Budget;
import nqueens.search.RandomMethod;
import nqueens.solve.SolveMethod;
import nqueens.support.BadInputException;
import picocli.CommandLine.Mixin;

/** The options of all search methods, which {@code solve} and {@code experiment} share. */
public final class MethodOptions {
  private static final String ISLANDS = "islands";

  @Mixin private final BudgetOptions limits = new BudgetOptions();
  @Mixin private final ClimbOptions climb = new ClimbOptions();
  @Mixin private final GeneticOptions genetic = new GeneticOptions();
  @Mixin private final IslandOptions islands = new IslandOptions();

  /** Refuses any value that does not fit the population, whichever method will run. */
  private void validatePopulation() {
    islands.model(genetic.algorithm(climb.climbing()));
  }

  /** Refuses values that do not fit the population, and islands of a method that has none. */
  public void validate(SolveMethod method) {
    validatePopulation();
    if (islands.areAskedFor() && !method.isGenetic()) {
      throw new BadInputException("--islands needs --method ga or --method hybrid.");
    }
  }

  public Budget budget() {
    return limits.budget();
  }

  /** Returns a method as {@code solve} runs it. */
  public RandomMethod method(SolveMethod method) {
    return islands.areAskedFor() ? onIslands(method) : alone(method, true);
  }

  /**
   * Returns a method as {@code experiment} runs it: {@code hill-climb} climbs once, and only {@code
   * islands} (of the plain genetic algorithm) takes the options of islands.
   */
  public Series series(String name, String variant) {
    validatePopulation();
    boolean onIslands = name.equals(ISLANDS);
    SolveMethod kind = kindOfTrial(name);
    RandomMethod method = onIslands ? onIslands(kind) : alone(kind, false);
    Map<String, String> options = new LinkedHashMap<>(Map.of("--method", kind.toString()));
    if (method instanceof IslandModel model) {
      options.put("--islands", String.valueOf(model.islands()));
    } else if (kind == SolveMethod.HILL_CLIMB) {
      options.put("--restarts", "false");
    }
    options.putAll(applicable(kind, onIslands));
    return new Series(method, variant, budget(), arguments(options));
  }

  /** Names the options that were given to {@code solve} and have no effect on its method. */
  public List<String> unusedBy(SolveMethod method) {
    Map<String, String> used = applicable(method, islands.areAskedFor());
    return given().keySet().stream().filter(option -> !used.containsKey(option)).toList();
  }

  /** Returns the options that were given, as the words of a command line. */
  public List<String> givenArguments() {
    return arguments(given());
  }

  public boolean asksForIslands() {
    return islands.areAskedFor();
  }

  /** Tells whether an option was given, and has an effect on a method of {@code experiment}. */
  boolean affectsTrial(String option, String name) {
    return applicable(kindOfTrial(name), name.equals(ISLANDS)).containsKey(option);
  }

  /** Returns the name and the value of each option that was given. */
  Map<String, String> given() {
    Map<String, String> given = new LinkedHashMap<>();
    Stream.of(limits, climb, genetic, islands).forEach(group -> given.putAll(group.given()));
    return given;
  }

  private static SolveMethod kindOfTrial(String name) {
    return name.equals(ISLANDS) ? SolveMethod.GA : SolveMethod.named(name);
  }

  private Map<String, String> applicable(SolveMethod method, boolean onIslands) {
    Map<String, String> options = climb.given();
    options.keySet().removeIf(option -> !ClimbOptions.applies(option, method));
    options.putAll(method.isGenetic() ? genetic.given() : Map.of());
    options.putAll(onIslands ? islands.given() : Map.of());
    options.putAll(limits.given());
    return options;
  }

  private static List<String> arguments(Map<String, String> options) {
    List<String> words = new ArrayList<>();
    options.forEach(
        (option, value) -> {
          if (option.equals("--restarts")) {
            words.add(Boolean.parseBoolean(value) ? option : "--no-restarts");
          } else {
            words.addAll(List.of(option, value));
          }
        });
    return List.copyOf(words);
  }

  private RandomMethod alone(SolveMethod method, boolean restartsByDefault) {
    return switch (method) {
      case HILL_CLIMB -> climb.hillClimbing(restartsByDefault);
      case GA, HYBRID -> algorithm(method);
      case MIN_CONFLICTS -> new MinConflicts();
      case BACKTRACK -> throw new IllegalStateException("backtrack is not a random method.");
    };
  }

  private IslandModel onIslands(SolveMethod method) {
    IslandModel model = islands.model(algorithm(method));
    if (budget().evaluations() < model.islands()) {
      throw new BadInputException(
          "--evaluations must be at least %s, one for each island, not %s.",
          model.islands(), budget().evaluations());
    }
    return model;
  }

  private GeneticAlgorithm algorithm(SolveMethod method) {
    return genetic.algorithm(method == SolveMethod.HYBRID ? climb.climbing() : Climbing.NONE);
  }
}
