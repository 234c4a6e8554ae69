package nqueens.cli.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import nqueens.operation.Survey;
import nqueens.support.Labels;
import nqueens.support.NumberFormats;

/**
 * The status page's strip of a plan, from its first unit to its last. Area is predicted work.
 *
 * @param ticks the units at the strip's start, middle and end
 */
record PlanMap(List<Column> columns, List<String> ticks) {
  /** A stretch of units. Its bands are stacked from the bottom. All sizes are in percent. */
  record Column(String x, String width, String text, List<Band> bands) {}

  record Band(String state, String y, String height) {}

  static PlanMap of(List<Survey.Stretch> stretches) {
    List<Column> columns = new ArrayList<>();
    double x = 0;
    long middle = 0;
    long last = 0;
    for (Survey.Stretch stretch : stretches) {
      double width = stretch.shares().values().stream().mapToDouble(share -> share).sum();
      columns.add(column(stretch, x, width));
      middle = x <= 0.5 ? stretch.firstUnit() : middle;
      last = stretch.lastUnit();
      x += width;
    }
    return new PlanMap(
        columns, List.of("unit 0", NumberFormats.grouped(middle), NumberFormats.grouped(last)));
  }

  private static Column column(Survey.Stretch stretch, double x, double width) {
    StringJoiner text =
        new StringJoiner(
            ", ", "units " + stretch.firstUnit() + "-" + stretch.lastUnit() + ": ", "");
    List<Band> bands = new ArrayList<>();
    double top = 1;
    for (Map.Entry<Survey.State, Double> share : stretch.shares().entrySet()) {
      double height = share.getValue() / width;
      top -= height;
      String state = Labels.of(share.getKey());
      bands.add(new Band(state, ProgressChart.percent(top), ProgressChart.percent(height)));
      text.add(NumberFormats.rough(100 * height) + "% " + state);
    }
    return new Column(
        ProgressChart.percent(x), ProgressChart.percent(width), text.toString(), bands);
  }
}
