package nqueens.pages.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nqueens.experiment.Experiment;
import nqueens.experiment.Summary;
import nqueens.experiment.Trial;
import nqueens.local.HillClimbing;
import nqueens.local.MinConflicts;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final String NAME = "<i>\"mine\", too";

  @Test
  void aLibraryUsersNamesStayText() throws IOException {
    Budget budget = Budget.UNLIMITED.withEvaluations(5_000);
    Experiment experiment =
        new Experiment(List.of(HillClimbing.DEFAULT, new MinConflicts()), List.of(8), 5, 1, budget);
    List<Trial> trials =
        experiment.costliestFirst().stream()
            .map(trial -> experiment.run(trial, Cancellation.NEVER))
            .toList();
    List<Summary> summaries = new ArrayList<>(experiment.summarise(trials));
    summaries.set(0, new Summary(NAME, 8, summaries.get(0).trials()));
    Map<String, String> options = Map.of(NAME, "--mine", "min-conflicts", "--other");
    Report report = new Report(experiment, summaries, "<i>command", options, "<i>here");
    StringWriter page = new StringWriter();
    StringWriter runs = new StringWriter();

    Page.write(report, page);
    CsvFiles.writeRuns(report, runs);

    assertThat(page.toString()).contains("&lt;i&gt;&quot;mine").doesNotContain("<i>");
    assertThat(runs.toString()).contains("\"<i>\"\"mine\"\", too\",8,1,", "solve 8 --mine --seed");
    assertThat(SummaryTable.text(report)).isEqualTo(SummaryTable.text(summaries));
  }

  @Test
  void threePlacesInARowMakeARange() {
    assertThat(Ranking.ranges(2, 3, 5, 6, 7, 9)).isEqualTo("2, 3, 5–7, 9");
    assertThat(Ranking.ranges()).isEmpty();
  }
}
