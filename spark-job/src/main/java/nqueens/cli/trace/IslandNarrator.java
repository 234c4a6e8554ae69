package nqueens.cli.trace;

import java.util.ArrayList;
import java.util.List;
import nqueens.board.Placement;
import nqueens.cli.console.Json;
import nqueens.genetic.EpochEnd;
import nqueens.genetic.IslandReport;
import nqueens.genetic.Migration;
import nqueens.search.PopulationStatistics;
import nqueens.search.SearchEvent;
import nqueens.support.HumanUnits;

/** Describes islands, which it numbers from 1. */
final class IslandNarrator extends Narrator {
  /** Above this many queens in all, the boards of one migration would fill the trace. */
  private static final long MAX_MIGRANT_QUEENS = 10_000;

  IslandNarrator(String title, String breeding) {
    super(
        title,
        View.ISLANDS,
        "The islands breed apart for an epoch. Then copies of their best individuals migrate, and replace the worst. "
            + breeding);
  }

  @Override
  TraceStep describe(SearchEvent event) {
    return event instanceof Migration migration ? migration(migration) : epoch((EpochEnd) event);
  }

  private static TraceStep epoch(EpochEnd end) {
    List<String> lines = new ArrayList<>();
    List<Json> islands = new ArrayList<>();
    for (IslandReport report : end.islands()) {
      int number = islands.size() + 1;
      PopulationStatistics spread =
          PopulationStatistics.of(report.fitness().stream().mapToLong(Long::longValue).toArray());
      lines.add("island " + number + ": " + spreadText(spread));
      islands.add(putSpread(new Json().put("island", number), spread));
    }
    Json fields =
        new Json()
            .put("epoch", end.epoch())
            .put("generation", end.step().number())
            .put("evaluations", end.step().evaluations())
            .put("fitness", end.best().fitness())
            .put("islands", islands);
    String text =
        "epoch %s, at generation %s: best so far %s"
            .formatted(end.epoch(), end.step().number(), end.best().fitness());
    return new TraceStep("epoch", text, end.best().placement(), fields).withDetails(lines);
  }

  private static TraceStep migration(Migration migration) {
    long queens =
        migration.arrivals().stream()
            .flatMap(List::stream)
            .mapToLong(migrant -> migrant.individual().placement().size())
            .sum();
    List<String> lines = new ArrayList<>();
    List<Json> migrants = new ArrayList<>();
    for (int to = 1; to <= migration.arrivals().size(); to++) {
      for (Migration.Migrant migrant : migration.arrivals().get(to - 1)) {
        int from = migrant.origin() + 1;
        long fitness = migrant.individual().fitness();
        String line = "from island " + from + " to island " + to + ": fitness " + fitness;
        Json fields = new Json().put("from", from).put("to", to).put("fitness", fitness);
        if (queens <= MAX_MIGRANT_QUEENS) {
          Placement placement = migrant.individual().placement();
          line += "  " + Squares.text(placement);
          fields.put("columns", Squares.columns(placement));
        }
        lines.add(line);
        migrants.add(fields);
      }
    }
    String count = HumanUnits.counted(migrants.size(), "migrant");
    String text = "migrate after epoch " + migration.afterEpoch() + ": " + count;
    Json fields = new Json().put("epoch", migration.afterEpoch()).put("migrants", migrants);
    return new TraceStep("migrate", text, fields).withDetails(lines);
  }
}
