package nqueens.cli.method;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nqueens.cli.options.Converters;
import nqueens.experiment.Series;
import nqueens.genetic.GeneticAlgorithm;
import nqueens.local.HillClimbing;
import nqueens.solve.SolveMethod;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class MethodOptionsTest {
  private static final String EVERY_OPTION =
      "--evaluations 5000 --timeout 2m --neighbourhood move --sideways 3 --climb-steps 5"
          + " --climb-rate 0.00001 --population 30 --tournament 2 --elites 0 --crossover order"
          + " --crossover-rate 1 --mutation-rate 0.25 --generations 70 --stagnation 9 --islands 3"
          + " --epoch-length 4 --migrants 1 --topology full";

  @ParameterizedTest
  @ValueSource(strings = {"hill-climb", "ga", "hybrid", "min-conflicts", "islands"})
  void printedArgumentsGiveSolveTheSameMethod(String name) {
    for (String line : List.of("--sideways 100", "--restarts", "--no-restarts", EVERY_OPTION)) {
      MethodOptions options = parse(line.split(" "));
      Series trial = options.series(name, "");
      SolveMethod method = SolveMethod.named(trial.arguments().get(1));
      MethodOptions again = parse(trial.arguments().stream().skip(2).toArray(String[]::new));

      assertThat(again.method(method)).isEqualTo(trial.method());
      assertThat(again.budget()).isEqualTo(options.budget());
      assertThat(again.unusedBy(method)).isEmpty();
    }
  }

  @Test
  void defaultsAreTheLibrarys() {
    assertThat(parse().method(SolveMethod.GA)).isEqualTo(GeneticAlgorithm.PLAIN);
    assertThat(parse().method(SolveMethod.HYBRID)).isEqualTo(GeneticAlgorithm.HYBRID);
    assertThat(parse().method(SolveMethod.HILL_CLIMB)).isEqualTo(HillClimbing.DEFAULT);
  }

  @Test
  void trialClimbsOnceUnlessAsked() {
    assertThat(parse().series("hill-climb", "").arguments())
        .containsExactly("--method", "hill-climb", "--no-restarts");
    assertThat(parse("--restarts").series("hill-climb", "").method())
        .isEqualTo(HillClimbing.DEFAULT);
  }

  private static MethodOptions parse(String... args) {
    MethodOptions options = new MethodOptions();
    Converters.applyTo(new CommandLine(options)).parseArgs(args);
    return options;
  }
}
