package nqueens.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.ToDoubleFunction;
import nqueens.experiment.Summary;
import org.jspecify.annotations.Nullable;

/** A line for each method, as data for {@code plots.js}. */
record Plot(String title, Axis x, Axis y, List<Double> xs, List<Line> lines) {
  private static final ObjectMapper JSON = new ObjectMapper();

  enum Scale {
    SIZES,
    PERCENT,
    LINEAR,
    LOG
  }

  record Axis(String label, Scale scale) {}

  record Line(String method, List<@Nullable Double> ys) {}

  static List<Plot> againstSize(Report report) {
    return List.of(
        againstSize(
            report,
            "Success rate",
            new Axis("runs solved, %", Scale.PERCENT),
            summary -> 100.0 * summary.solved() / summary.trials().size()),
        againstSize(
            report, "Time", new Axis("mean seconds a run", Scale.LOG), Summary::meanSeconds),
        againstSize(
            report,
            "Evaluations",
            new Axis("mean evaluations a run", Scale.LOG),
            Summary::meanEvaluations));
  }

  private static Plot againstSize(
      Report report, String title, Axis y, ToDoubleFunction<Summary> value) {
    List<Double> sizes = report.experiment().sizes().stream().map(Double::valueOf).toList();
    List<Line> lines =
        report.methods().stream()
            .map(
                method ->
                    new Line(
                        method,
                        report.ofMethod(method).stream().map(value::applyAsDouble).toList()))
            .toList();
    return new Plot(title, new Axis("n", Scale.SIZES), y, sizes, lines);
  }

  String json() {
    try {
      return JSON.writeValueAsString(this);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
