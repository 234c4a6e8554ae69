package nqueens.pages.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.experiment.Curve;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Trial;
import nqueens.pages.report.Plot.Axis;
import nqueens.pages.report.Plot.Line;
import nqueens.pages.report.Plot.Scale;
import nqueens.support.NumberFormats;

/** The series at equal numbers of evaluations, as a plot for each size and as a table. */
record Convergence(List<Plot> curves, Table table) {
  private static final int DECADE = Curve.MARKS_PER_DECADE;

  static Convergence of(Results results) {
    // From the power of ten by which every series has begun, to the one by which all have ended.
    int begun =
        results.samples().stream()
            .flatMap(sample -> sample.trials().stream())
            .mapToInt(Trial::firstMark)
            .max()
            .orElseThrow();
    int last = lastMark(results.samples());
    int first = Math.min(upToDecade(begun), 2 * DECADE);
    List<Integer> marks =
        Stream.iterate(first, mark -> mark <= last, mark -> mark + DECADE).toList();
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
    return marks.stream().map(mark -> mark > ended ? "" : cell(sample, mark)).toList();
  }

  private static String cell(RunSample sample, int mark) {
    double pairs = attackingPairs(sample, mark);
    return NumberFormats.fixed(pairs, 1)
        + (Double.isNaN(pairs) ? "" : " (" + sample.solvedAt(mark) + ")");
  }

  private static Plot plot(List<RunSample> samples) {
    List<Integer> marks = IntStream.rangeClosed(0, lastMark(samples)).boxed().toList();
    List<Line> lines = new ArrayList<>();
    for (RunSample sample : samples) {
      lines.add(new Line(sample.label(), Plot.values(marks, mark -> attackingPairs(sample, mark))));
    }
    return new Plot(
        "n = " + samples.get(0).size(),
        new Axis("evaluations", Scale.LOG),
        new Axis("mean attacking pairs", Scale.LINEAR),
        marks.stream().map(Curve::evaluationsAt).toList(),
        lines);
  }

  /** Returns the mean over the runs, or NaN if one of them has no placement yet. */
  private static double attackingPairs(RunSample sample, int mark) {
    long[] fitness = sample.fitnessAt(mark).orElse(new long[0]);
    return (sample.optimum() - Arrays.stream(fitness).average().orElse(Double.NaN)) / 2;
  }

  private static int lastMark(List<RunSample> samples) {
    int ended = samples.stream().mapToInt(RunSample::lastMark).max().orElseThrow();
    return Math.max(DECADE, upToDecade(ended));
  }

  private static int upToDecade(int mark) {
    return (mark + DECADE - 1) / DECADE * DECADE;
  }
}
