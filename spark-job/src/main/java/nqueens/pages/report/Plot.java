package nqueens.pages.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import nqueens.experiment.Cost;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Spread;
import org.jspecify.annotations.Nullable;

/** A line for each series, as data for {@code plots.js}. */
record Plot(String title, Axis x, Axis y, List<Double> xs, List<Line> lines) {
  private static final ObjectMapper JSON = new ObjectMapper();

  enum Scale {
    SIZES,
    PERCENT,
    LINEAR,
    LOG,
    /** Logarithmic, but with room for 0. */
    COUNT
  }

  record Axis(String label, Scale scale) {}

  /** A line's values and, if it shows a spread, their quartiles. Null is undefined. */
  record Line(
      String label,
      List<@Nullable Double> ys,
      List<@Nullable Double> lows,
      List<@Nullable Double> highs) {
    Line(String label, List<@Nullable Double> ys) {
      this(label, ys, List.of(), List.of());
    }
  }

  static List<Plot> againstSize(Results results) {
    return List.of(
        againstSize(
            results, "Success rate", new Axis("runs solved, %", Scale.PERCENT), Plot::success),
        ofCost(results, "Evaluations", Cost.EVALUATIONS, Scale.LOG),
        ofCost(results, "Steps: generations, moves or starts", Cost.STEPS, Scale.COUNT),
        ofCost(results, "Time", Cost.SECONDS, Scale.LOG));
  }

  private static Plot againstSize(
      Results results, String title, Axis y, Function<List<RunSample>, Line> line) {
    List<Double> sizes =
        results.bySize().stream().map(samples -> (double) samples.get(0).size()).toList();
    List<Line> lines = results.bySeries().stream().map(line).toList();
    return new Plot(title, new Axis("n", Scale.SIZES), y, sizes, lines);
  }

  private static Line success(List<RunSample> series) {
    return new Line(
        series.get(0).label(), values(series, sample -> 100.0 * sample.solved() / sample.runs()));
  }

  private static Plot ofCost(Results results, String title, Cost cost, Scale scale) {
    Axis y = new Axis(cost + " to a solution", scale);
    return againstSize(results, title, y, series -> quartiles(series, cost));
  }

  private static Line quartiles(List<RunSample> series, Cost cost) {
    List<Spread> spreads = series.stream().map(sample -> sample.spread(cost)).toList();
    return new Line(
        series.get(0).label(),
        values(spreads, Spread::median),
        values(spreads, Spread::q1),
        values(spreads, Spread::q3));
  }

  /** Returns the value at each point, with null for NaN. */
  static <T> List<@Nullable Double> values(List<T> points, ToDoubleFunction<T> valueOf) {
    List<@Nullable Double> values = new ArrayList<>();
    for (T point : points) {
      double value = valueOf.applyAsDouble(point);
      values.add(Double.isNaN(value) ? null : value);
    }
    return values;
  }

  /** Tells whether there is nothing to draw. A lower quartile alone would be drawn. */
  boolean isBlank() {
    return lines.stream()
        .flatMap(line -> Stream.concat(line.ys().stream(), line.lows().stream()))
        .allMatch(Objects::isNull);
  }

  String json() {
    try {
      return JSON.writeValueAsString(this);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
