package nqueens.internal.experiment;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import nqueens.experiment.Experiment;
import nqueens.experiment.Summary;

/**
 * An experiment's summaries, each with its variant.
 *
 * @param samples by series and then by size
 */
public record Results(List<Sample> samples) {
  /** A summary names only its method, so the k-th of a method and size is of its k-th variant. */
  public static Results of(Experiment experiment, List<Summary> summaries) {
    Map<String, List<Variant>> variants =
        experiment.methods().stream()
            .map(method -> Variant.of(method, experiment))
            .collect(groupingBy(Variant::name));
    Map<String, Integer> seen = new HashMap<>();
    List<Sample> samples = new ArrayList<>();
    for (Summary summary : summaries) {
      int place = seen.merge(summary.method() + " " + summary.size(), 1, Integer::sum) - 1;
      List<Variant> ofMethod = variants.getOrDefault(summary.method(), List.of());
      // A library's user may give summaries under names of their own.
      samples.add(
          place < ofMethod.size()
              ? new Sample(ofMethod.get(place).settings(), ofMethod.get(place).budget(), summary)
              : new Sample("", experiment.budget(), summary));
    }
    return new Results(List.copyOf(samples));
  }

  public boolean hasVariants() {
    return samples.stream().anyMatch(sample -> !sample.variant().isEmpty());
  }

  /** Returns the samples of each series. */
  public List<List<Sample>> bySeries() {
    return groupedBy(Sample::label);
  }

  /** Returns the samples of each size. */
  public List<List<Sample>> bySize() {
    return groupedBy(Sample::size);
  }

  private List<List<Sample>> groupedBy(Function<Sample, Object> key) {
    return List.copyOf(
        samples.stream().collect(groupingBy(key, LinkedHashMap::new, toList())).values());
  }
}
