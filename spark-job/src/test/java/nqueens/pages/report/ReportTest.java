package nqueens.pages.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import nqueens.experiment.Comparisons;
import nqueens.experiment.Experiment;
import nqueens.experiment.Results;
import nqueens.experiment.Series;
import nqueens.experiment.Trial;
import nqueens.local.HillClimbing;
import nqueens.local.MinConflicts;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final String NAME = "<i>\"mine\", too";

  @Test
  void namesStayText() throws IOException {
    Budget budget = Budget.UNLIMITED.withEvaluations(5_000);
    List<Series> series =
        List.of(
            new Series(HillClimbing.DEFAULT, NAME, budget, List.of("--mine")),
            new Series(new MinConflicts(), "", budget, List.of("--other")));
    Experiment experiment = new Experiment(series, List.of(8), 5, 1);
    List<Trial> trials = new ArrayList<>();
    experiment.run(experiment.costliestFirst(), 1, Cancellation.NEVER, trials::add);
    Results results = experiment.summarise(trials);
    Report report = new Report(results, Comparisons.of(results), "<i>command", "<i>here");
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    ByteArrayOutputStream runs = new ByteArrayOutputStream();

    Page.write(report, page);
    CsvFiles.writeRuns(report, runs);

    assertThat(page.toString(UTF_8)).contains("&lt;i&gt;&quot;mine").doesNotContain("<i>");
    assertThat(runs.toString(UTF_8))
        .contains(",\"<i>\"\"mine\"\", too\"\n", "solve 8 --mine --seed");
    assertThat(SummaryTable.rows(results))
        .map(row -> row.get(1))
        .containsExactly("variant", NAME, "-");
  }

  @Test
  void threePlacesInARowMakeARange() {
    BitSet numbers = new BitSet();
    List.of(2, 3, 5, 6, 7, 9).forEach(numbers::set);
    assertThat(Ranking.ranges(numbers)).isEqualTo("2, 3, 5–7, 9");
    assertThat(Ranking.ranges(new BitSet())).isEmpty();
  }
}
