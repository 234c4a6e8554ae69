package nqueens.cli.count;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.operation.Survey.Moment;
import nqueens.support.NumberFormats;

/**
 * The status page's chart of the work done over time. Positions are in percent of its frame.
 *
 * @param now where the present is, or empty if the count is over
 * @param ticks the times at equal steps, from the left edge to the right
 */
record ProgressChart(List<Line> lines, String now, List<String> ticks) {
  private static final int TICKS = 4;

  record Series(String kind, List<Moment> history, Optional<Instant> expectedEnd) {
    private double workDone() {
      return history.get(history.size() - 1).workDone();
    }

    /** Returns the history up to the present. A count that is over stays where it ended. */
    private Stream<Moment> past(Instant now) {
      boolean over = workDone() > 1 - 1e-9;
      return Stream.concat(
          history.stream(), over ? Stream.empty() : Stream.of(new Moment(now, workDone())));
    }

    private Stream<Moment> future(Instant now) {
      return expectedEnd.stream()
          .flatMap(end -> Stream.of(new Moment(now, workDone()), new Moment(end, 1)));
    }
  }

  /** The points of a plan's two polylines. */
  record Line(String kind, String past, String future) {}

  /** Returns nothing if no record has a time. */
  static Optional<ProgressChart> of(List<Series> all, Instant now) {
    List<Series> timed = all.stream().filter(series -> !series.history().isEmpty()).toList();
    if (timed.isEmpty()) {
      return Optional.empty();
    }
    LongSummaryStatistics times =
        timed.stream()
            .flatMap(series -> Stream.concat(series.past(now), series.future(now)))
            .mapToLong(moment -> moment.time().toEpochMilli())
            .summaryStatistics();
    long span = times.getMax() - times.getMin();
    Function<Instant, String> x =
        time -> percent((double) (time.toEpochMilli() - times.getMin()) / span);
    Function<Moment, String> point =
        moment -> x.apply(moment.time()) + "," + percent(1 - moment.workDone());
    List<Line> lines =
        timed.stream()
            .map(
                series ->
                    new Line(
                        series.kind(),
                        series.past(now).map(point).collect(joining(" ")),
                        series.future(now).map(point).collect(joining(" "))))
            .toList();
    String pattern = span > Duration.ofHours(3).toMillis() ? "d MMM\nHH:mm" : "HH:mm:ss";
    List<String> ticks =
        IntStream.range(0, TICKS)
            .mapToObj(
                tick ->
                    format(
                        pattern, Instant.ofEpochMilli(times.getMin() + span / (TICKS - 1) * tick)))
            .toList();
    return Optional.of(
        new ProgressChart(lines, now.toEpochMilli() <= times.getMax() ? x.apply(now) : "", ticks));
  }

  static String percent(double share) {
    return NumberFormats.fixed(100 * share, 2);
  }

  /** Returns, for example, {@code 3 Jan 2027, 14:05 UTC}. */
  static String minute(Instant time) {
    return format("d MMM yyyy, HH:mm 'UTC'", time);
  }

  private static String format(String pattern, Instant time) {
    return DateTimeFormatter.ofPattern(pattern, Locale.US).withZone(ZoneOffset.UTC).format(time);
  }
}
