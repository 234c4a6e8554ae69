package nqueens.cli.trace;

import java.util.List;
import nqueens.cli.console.Json;
import nqueens.genetic.Generation;
import nqueens.search.SearchEvent;
import nqueens.search.SearchStep;

/** Describes the genetic algorithm or the hybrid. */
final class GenerationNarrator extends Narrator {
  GenerationNarrator(String title, String breeding) {
    super(title, View.GENERATIONS, breeding);
  }

  @Override
  TraceStep describe(SearchEvent event) {
    Generation generation = (Generation) event;
    SearchStep step = generation.step();
    List<BirthStage> stages = generation.example().map(BirthStage::allOf).orElse(List.of());
    Json fields =
        new Json().put("generation", step.number()).put("evaluations", step.evaluations());
    putSpread(fields, step.population())
        .put("example", stages.stream().map(BirthStage::json).toList());
    String text = "generation " + step.number() + ": " + spreadText(step.population());
    return new TraceStep("generation", text, generation.best().placement(), fields)
        .withDetails(stages.stream().map(BirthStage::line).toList());
  }
}
