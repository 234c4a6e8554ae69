package nqueens.pages.report;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.experiment.Curve;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Summary;
import nqueens.experiment.Trial;
import nqueens.pages.report.Plot.Axis;
import nqueens.pages.report.Plot.Line;
import nqueens.pages.report.Plot.Scale;
import nqueens.support.NumberFormats;
import org.jspecify.annotations.Nullable;

/** The series at equal numbers of evaluations, as a plot for each size and as a table. */
record Convergence(List<Plot> curves, Table table) {
  private static final int DECADE = Curve.MARKS_PER_DECADE;

  static Convergence of(Results results) {
    // From the power of ten by which every series has begun, to the one by which all have ended.
    int begun = curves(results.samples()).mapToInt(Curve::firstMark).max().orElseThrow();
    int last = lastMark(results.samples());
    List<Integer> marks =
        Stream.iterate(
                Math.min(upToDecade(begun), 2 * DECADE),
                mark -> mark <= last,
                mark -> mark + DECADE)
            .toList();
    List<String> headings =
        marks.stream()
            .map(mark -> NumberFormats.grouped(Math.round(Curve.evaluationsAt(mark))))
            .toList();
    return new Convergence(
        results.bySize().stream().map(Convergence::plot).toList(),
        Table.ofSamples("progress", headings, results.bySize(), sample -> cells(sample, marks)));
  }

  /** The cells after the end of the last run stay empty, because they would only repeat. */
  private static List<String> cells(RunSample sample, List<Integer> marks) {
    int ended = Math.max(marks.get(0), lastMark(List.of(sample)));
    return marks.stream().map(mark -> mark > ended ? "" : cell(sample.summary(), mark)).toList();
  }

  private static String cell(Summary summary, int mark) {
    Double pairs = attackingPairs(summary, mark);
    return pairs == null
        ? "-"
        : NumberFormats.fixed(pairs, 1) + " (" + summary.solvedAt(mark) + ")";
  }

  private static Plot plot(List<RunSample> samples) {
    int lastMark = lastMark(samples);
    List<Line> lines = new ArrayList<>();
    for (RunSample sample : samples) {
      List<@Nullable Double> pairs = new ArrayList<>();
      for (int mark = 0; mark <= lastMark; mark++) {
        pairs.add(attackingPairs(sample.summary(), mark));
      }
      lines.add(new Line(sample.label(), pairs));
    }
    return new Plot(
        "n = " + samples.get(0).size(),
        new Axis("evaluations", Scale.LOG),
        new Axis("mean attacking pairs", Scale.LINEAR),
        IntStream.rangeClosed(0, lastMark).mapToObj(Curve::evaluationsAt).toList(),
        lines);
  }

  private static @Nullable Double attackingPairs(Summary summary, int mark) {
    OptionalDouble fitness = summary.meanFitnessAt(mark);
    return fitness.isEmpty() ? null : (summary.optimum() - fitness.orElseThrow()) / 2;
  }

  private static int lastMark(List<RunSample> samples) {
    int ended = curves(samples).mapToInt(Curve::lastMark).max().orElseThrow();
    return Math.max(DECADE, upToDecade(ended));
  }

  private static Stream<Curve> curves(List<RunSample> samples) {
    return samples.stream().flatMap(sample -> sample.summary().trials().stream()).map(Trial::curve);
  }

  private static int upToDecade(int mark) {
    return (mark + DECADE - 1) / DECADE * DECADE;
  }
}
