package nqueens.experiment;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;

/**
 * An experiment's trials, grouped.
 *
 * @param samples by series and then by size
 */
public record Results(List<RunSample> samples) {

  public boolean hasVariants() {
    return samples.stream().anyMatch(sample -> !sample.series().variant().isEmpty());
  }

  /** Returns the samples of each series. */
  public List<List<RunSample>> bySeries() {
    return groupedBy(RunSample::label);
  }

  /** Returns the samples of each size. */
  public List<List<RunSample>> bySize() {
    return groupedBy(RunSample::size);
  }

  private List<List<RunSample>> groupedBy(Function<RunSample, Object> key) {
    return List.copyOf(
        samples.stream().collect(groupingBy(key, LinkedHashMap::new, toList())).values());
  }
}
