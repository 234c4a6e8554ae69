package nqueens.experiment;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * An experiment's summaries, each with its variant.
 *
 * @param samples by series and then by size
 */
public record Results(List<RunSample> samples) {
  /** A summary names only its method, so the k-th of a method and size is of its k-th variant. */
  public static Results of(Experiment experiment, List<Summary> summaries) {
    Map<String, List<MethodVariant>> variants =
        experiment.methods().stream()
            .map(method -> MethodVariant.of(method, experiment))
            .collect(groupingBy(MethodVariant::name));
    Map<String, Integer> seen = new HashMap<>();
    List<RunSample> samples = new ArrayList<>();
    for (Summary summary : summaries) {
      int place = seen.merge(summary.method() + " " + summary.size(), 1, Integer::sum) - 1;
      List<MethodVariant> ofMethod = variants.getOrDefault(summary.method(), List.of());
      // A library's user may give summaries under names of their own.
      samples.add(
          place < ofMethod.size()
              ? new RunSample(ofMethod.get(place).settings(), ofMethod.get(place).budget(), summary)
              : new RunSample("", experiment.budget(), summary));
    }
    return new Results(List.copyOf(samples));
  }

  public boolean hasVariants() {
    return samples.stream().anyMatch(sample -> !sample.variant().isEmpty());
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
