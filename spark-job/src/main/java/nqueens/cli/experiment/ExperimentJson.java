package nqueens.cli.experiment;

import nqueens.cli.console.Json;
import nqueens.experiment.BudgetFitness;
import nqueens.experiment.Comparison;
import nqueens.experiment.Comparisons;
import nqueens.experiment.Cost;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Spread;
import nqueens.search.PopulationStatistics;
import nqueens.support.Labels;

/** What {@code experiment --json} prints. */
final class ExperimentJson {
  private ExperimentJson() {}

  static Json of(long seed, Results results, Comparisons comparisons) {
    return new Json()
        .put("seed", seed)
        .put("results", results.samples().stream().map(ExperimentJson::result).toList())
        .put("comparisons", comparisons.all().stream().map(ExperimentJson::comparison).toList())
        .put("minRuns", comparisons.all().isEmpty() ? null : comparisons.minRuns())
        .put("budgets", BudgetFitness.of(results).stream().map(ExperimentJson::budget).toList());
  }

  private static Json result(RunSample sample) {
    Json json =
        series(sample)
            .put("n", sample.size())
            .put("runs", sample.runs())
            .put("optimum", sample.optimum());
    putFitness(json, sample.fitness(), sample.solved());
    putSpread(json, "Evaluations", sample.spread(Cost.EVALUATIONS));
    putSpread(json, "Steps", sample.spread(Cost.STEPS));
    putSpread(json, "Seconds", sample.spread(Cost.SECONDS));
    return json;
  }

  private static Json comparison(Comparison comparison) {
    return new Json()
        .put("n", comparison.size())
        .put("first", series(comparison.first()))
        .put("second", series(comparison.second()))
        .put("rankedBy", comparison.criteria().stream().map(Labels::of).toList())
        .put("effect", comparison.effect())
        .put("p", comparison.p())
        .put("adjustedP", comparison.adjustedP())
        .put("significant", comparison.isSignificant());
  }

  private static Json budget(BudgetFitness budget) {
    Json json =
        series(budget.sample())
            .put("n", budget.sample().size())
            .put("evaluations", budget.evaluations());
    putFitness(json, budget.fitness(), budget.solved());
    return json;
  }

  private static Json series(RunSample sample) {
    return new Json().put("method", sample.method()).put("variant", sample.series().variant());
  }

  private static void putFitness(Json json, PopulationStatistics fitness, long solved) {
    json.put("best", fitness.best())
        .put("worst", fitness.worst())
        .put("mean", fitness.mean())
        .put("sd", fitness.deviation())
        .put("solved", solved);
  }

  private static void putSpread(Json json, String cost, Spread spread) {
    json.put("mean" + cost, spread.mean())
        .put("median" + cost, spread.median())
        .put("q1" + cost, spread.q1())
        .put("q3" + cost, spread.q3())
        .put("sd" + cost, spread.deviation());
  }
}
