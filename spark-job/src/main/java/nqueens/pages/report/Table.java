package nqueens.pages.report;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.experiment.RunSample;

/**
 * A table for {@code table.mustache}. Each cell carries its heading, because a narrow window shows
 * a row as a block of labelled figures.
 *
 * @param kind its class in {@code page.css}
 * @param header the headings
 * @param groups the rows, in groups that have a rule between them
 */
record Table(String kind, List<String> header, List<Group> groups) {
  record Cell(String heading, String text) {}

  /** Rows under a title, which may be empty. */
  record Group(String title, List<List<Cell>> rows) {
    static Group of(String title, List<String> header, List<List<String>> rows) {
      return new Group(title, rows.stream().map(row -> cells(header, row)).toList());
    }
  }

  static Table of(String kind, List<String> header, List<List<List<String>>> groups) {
    return new Table(
        kind, header, groups.stream().map(rows -> Group.of("", header, rows)).toList());
  }

  /** Returns a row for each sample, which begins with its series and its size. */
  static Table ofSamples(
      String kind,
      List<String> headings,
      List<List<RunSample>> groups,
      Function<RunSample, List<String>> figures) {
    Function<RunSample, List<String>> row =
        sample ->
            startingWith(sample.label(), String.valueOf(sample.size()), figures.apply(sample));
    return of(
        kind,
        startingWith("method", "n", headings),
        groups.stream().map(samples -> samples.stream().map(row).toList()).toList());
  }

  int columns() {
    return header.size();
  }

  private static List<String> startingWith(String series, String size, List<String> rest) {
    return Stream.concat(Stream.of(series, size), rest.stream()).toList();
  }

  private static List<Cell> cells(List<String> header, List<String> row) {
    return IntStream.range(0, header.size())
        .mapToObj(column -> new Cell(header.get(column), row.get(column)))
        .toList();
  }
}
