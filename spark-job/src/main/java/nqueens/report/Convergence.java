package nqueens.report;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.experiment.Curve;
import nqueens.experiment.Summary;
import nqueens.experiment.Trial;
import nqueens.internal.text.NumberFormats;
import nqueens.report.Plot.Axis;
import nqueens.report.Plot.Line;
import nqueens.report.Plot.Scale;
import org.jspecify.annotations.Nullable;

/** The methods on one size at equal numbers of evaluations, as a plot and as a table. */
record Convergence(Plot plot, List<String> header, List<List<String>> rows) {
  private static final int DECADE = Curve.MARKS_PER_DECADE;

  static Convergence of(List<Summary> summaries) {
    // From the power of ten by which every method has begun, to the one by which all have ended.
    int begun = curves(summaries).mapToInt(Curve::firstMark).max().orElseThrow();
    int ended = curves(summaries).mapToInt(Curve::lastMark).max().orElseThrow();
    int last = Math.max(DECADE, upToDecade(ended));
    List<List<String>> rows = new ArrayList<>();
    for (int mark = Math.min(upToDecade(begun), 2 * DECADE); mark <= last; mark += DECADE) {
      rows.add(row(summaries, mark));
    }
    List<String> header =
        Stream.concat(Stream.of("evaluations"), summaries.stream().map(Summary::method)).toList();
    return new Convergence(plot(summaries, last), header, rows);
  }

  private static List<String> row(List<Summary> summaries, int mark) {
    List<String> row = new ArrayList<>();
    row.add(NumberFormats.grouped(Math.round(Curve.evaluationsAt(mark))));
    for (Summary summary : summaries) {
      Double pairs = attackingPairs(summary, mark);
      row.add(
          pairs == null
              ? "-"
              : NumberFormats.fixed(pairs, 1) + " (" + summary.solvedAt(mark) + ")");
    }
    return row;
  }

  private static Plot plot(List<Summary> summaries, int lastMark) {
    List<Line> lines = new ArrayList<>();
    for (Summary summary : summaries) {
      List<@Nullable Double> pairs = new ArrayList<>();
      for (int mark = 0; mark <= lastMark; mark++) {
        pairs.add(attackingPairs(summary, mark));
      }
      lines.add(new Line(summary.method(), pairs));
    }
    return new Plot(
        "n = " + summaries.get(0).size(),
        new Axis("evaluations", Scale.LOG),
        new Axis("mean attacking pairs", Scale.LINEAR),
        IntStream.rangeClosed(0, lastMark).mapToObj(Curve::evaluationsAt).toList(),
        lines);
  }

  private static @Nullable Double attackingPairs(Summary summary, int mark) {
    OptionalDouble fitness = summary.meanFitnessAt(mark);
    return fitness.isEmpty() ? null : (summary.optimum() - fitness.orElseThrow()) / 2;
  }

  private static Stream<Curve> curves(List<Summary> summaries) {
    return summaries.stream().flatMap(summary -> summary.trials().stream()).map(Trial::curve);
  }

  private static int upToDecade(int mark) {
    return (mark + DECADE - 1) / DECADE * DECADE;
  }
}
