package nqueens.genetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.IslandCheckpoint;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Digests;
import nqueens.search.Outcome;
import nqueens.search.RandomMethod;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OperatorsTest {
  private static final GeneticAlgorithm SMALL =
      GeneticAlgorithm.PLAIN
          .withBreeding(Breeding.DEFAULT.withPopulation(20))
          .withGenerations(3000);
  private static final IslandModel ISLANDS = new IslandModel(SMALL, 3, 4, 2, Topology.RING);
  private static final Operators FEWEST_ATTACKS =
      Operators.STANDARD.withFitness(p -> -Fitness.attackingPairs(p));
  private static final CrossoverFunction UNIFORM =
      (first, second, random) -> {
        int[] child = new int[first.size()];
        Arrays.setAll(child, row -> (random.nextBoolean() ? first : second).column(row));
        return Placement.of(child);
      };
  private static final MutationFunction MOVE_ONE =
      (child, random) -> {
        int[] columns = child.toArray();
        columns[random.nextInt(columns.length)] = random.nextInt(columns.length);
        return Placement.of(columns);
      };

  enum Method {
    GA(SMALL::withOperators),
    HYBRID(SMALL.withClimbing(new Climbing(0.2, 2, 1))::withOperators),
    ON_ISLANDS(ISLANDS::withOperators);

    final Function<Operators, RandomMethod> with;

    Method(Function<Operators, RandomMethod> with) {
      this.with = with;
    }
  }

  @ParameterizedTest
  @EnumSource
  void operatorsThatDoTheStandardThingGiveTheStandardRun(Method method) {
    Operators same =
        FEWEST_ATTACKS
            .withSelection(
                (ranked, random) ->
                    ranked.get(Breeder.tournament(ranked.size(), 4, random, BirthObserver.NONE)))
            .withMutation(
                (child, random) -> {
                  int[] columns = child.toArray();
                  Breeder.swapTwo(columns, random);
                  return Placement.of(columns);
                });
    for (long seed = 0; seed < 5; seed++) {
      SearchResult standard = method.with.apply(Operators.STANDARD).run(12, seed);
      SearchResult own = method.with.apply(same).run(12, seed);

      assertThat(Digests.of(own.outcome())).isEqualTo(Digests.of(standard.outcome()));
      assertThat(own.last().bestSoFar()).isZero();
    }
  }

  @ParameterizedTest
  @EnumSource
  void eachOperatorIsUsedAndChildrenNeedNotBePermutations(Method method) {
    List<AtomicInteger> calls =
        List.of(new AtomicInteger(), new AtomicInteger(), new AtomicInteger());
    Operators own =
        Operators.STANDARD
            .withSelection(
                (ranked, random) ->
                    counted(calls.get(0), ranked.get(random.nextInt(ranked.size() / 2))))
            .withCrossover(
                (first, second, random) ->
                    counted(calls.get(1), UNIFORM.cross(first, second, random)))
            .withMutation((child, random) -> counted(calls.get(2), MOVE_ONE.mutate(child, random)));

    Outcome outcome = method.with.apply(own).run(10, 1).outcome();

    assertThat(outcome.isSolved()).isTrue();
    assertThat(calls).allMatch(count -> count.get() > 0);
  }

  @ParameterizedTest
  @EnumSource(names = {"GA", "ON_ISLANDS"})
  void theFirstSolutionEndsTheRunEvenIfItScoresWorst(Method method) {
    for (long seed = 0; seed < 20; seed++) {
      List<Placement> solutions = new ArrayList<>();
      Operators perverse =
          Operators.STANDARD.withFitness(
              placement -> {
                boolean solves = Fitness.attackingPairs(placement) == 0;
                if (solves) {
                  solutions.add(placement);
                }
                return solves ? 0 : 1;
              });

      SearchResult result = method.with.apply(perverse).run(6, seed);

      assertThat(result.outcome().isSolved()).isTrue();
      assertThat(solutions)
          .hasSizeLessThanOrEqualTo(3)
          .contains(result.outcome().placement().orElseThrow());
      assertThat(result.last().bestSoFar()).isOne();
    }
  }

  @ParameterizedTest
  @EnumSource
  void theScoreOfASolutionDoesNotMakeOne(Method method) {
    RandomMethod flat =
        method.with.apply(Operators.STANDARD.withFitness(p -> Fitness.optimum(p.size())));

    Outcome outcome =
        flat.run(
                Board.plain(40),
                1,
                Budget.UNLIMITED.withEvaluations(900),
                SearchListener.NONE,
                Cancellation.NEVER)
            .outcome();

    assertThat(outcome.state()).isEqualTo(Outcome.State.OUT_OF_BUDGET);
    assertThat(outcome.evaluations()).isEqualTo(900);
  }

  @Test
  void childrenThatCannotBeUsedAreRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SMALL.withOperators(Operators.STANDARD.withMutation(MOVE_ONE)).run(30, 1))
        .withMessageContainingAll("The mutation put two queens in one column", "PMX");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                SMALL
                    .withOperators(
                        Operators.STANDARD.withCrossover((a, b, random) -> Placement.of(0)))
                    .run(30, 1))
        .withMessage("The crossover must return 30 queens, not 1.");
  }

  @Test
  void islandsOnThreadsGiveTheSameRun() {
    Operators own = FEWEST_ATTACKS.withCrossover(UNIFORM).withMutation(MOVE_ONE);
    SearchResult onThreads = runOn(Archipelago.onThreads(2), own);

    assertThat(onThreads.last())
        .isEqualTo(ISLANDS.withOperators(own).run(12, 1).last())
        .isNotEqualTo(ISLANDS.run(12, 1).last());
  }

  @Test
  void operatorsAndOtherSettingsCombineInAnyOrder() {
    GeneticAlgorithm first =
        GeneticAlgorithm.PLAIN
            .withOperators(FEWEST_ATTACKS)
            .withGenerations(3)
            .withStagnation(9)
            .withClimbing(new Climbing(0.1, 1, 0))
            .withBreeding(SMALL.breeding());
    GeneticAlgorithm last =
        SMALL
            .withGenerations(3)
            .withStagnation(9)
            .withClimbing(new Climbing(0.1, 1, 0))
            .withOperators(FEWEST_ATTACKS);
    IslandModel islands = ISLANDS.withOperators(FEWEST_ATTACKS).withGenerations(3);

    assertThat(first).isEqualTo(last);
    assertThat(islands)
        .isEqualTo(
            new IslandModel(
                SMALL.withGenerations(3).withOperators(FEWEST_ATTACKS), 3, 4, 2, Topology.RING));
    for (RandomMethod method : List.of(first, islands, IslandModel.of(first, 2))) {
      SearchStep end = method.run(40, 1).last();
      assertThat(end.number()).isEqualTo(3);
      assertThat(end.bestSoFar()).isNegative();
    }
  }

  @Test
  void aCheckpointStoresIslandsButNoneOfTheirOperators(@TempDir Path folder) throws IOException {
    IslandModel own = ISLANDS.withOperators(Operators.STANDARD.withCrossover(UNIFORM));
    IslandSnapshot snapshot =
        new IslandRun(own, Budget.UNLIMITED, 1).start(12, 1, Cancellation.NEVER);

    new IslandCheckpoint(Folder.of(folder), 12, own).store(snapshot);

    assertThat(
            new IslandCheckpoint(Folder.of(folder), 12, ISLANDS)
                .load(OptionalLong.empty(), note -> {}))
        .contains(snapshot);
  }

  @Test
  void aCheckpointRefusesScoresThatItCouldNotRestore(@TempDir Path folder) {
    IslandSnapshot snapshot =
        new IslandRun(ISLANDS, FEWEST_ATTACKS, Budget.UNLIMITED, 1)
            .start(12, 1, Cancellation.NEVER);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new IslandCheckpoint(Folder.of(folder), 12, ISLANDS).store(snapshot))
        .withMessageContaining("fitness function");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                new IslandCheckpoint(Folder.of(folder), 12, ISLANDS.withOperators(FEWEST_ATTACKS)))
        .withMessageContaining("fitness function");
    assertThat(folder).isEmptyDirectory();
  }

  private static SearchResult runOn(Archipelago where, Operators operators) {
    IslandRun run = new IslandRun(ISLANDS, operators, Budget.UNLIMITED, 2);
    return run.from(
        run.start(12, 1, Cancellation.NEVER),
        where,
        SearchListener.NONE,
        snapshot -> {},
        Cancellation.NEVER);
  }

  private static <T> T counted(AtomicInteger calls, T value) {
    calls.incrementAndGet();
    return value;
  }
}
