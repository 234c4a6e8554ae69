package nqueens.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** Short fingerprints of results, for tests that pin them. They are the same on every JDK. */
public final class Digests {
  private Digests() {}

  /** Returns the state, the evaluations and a digest of the placement. */
  public static String of(Outcome outcome) {
    String columns = outcome.placement().map(p -> Arrays.toString(p.toArray())).orElse("");
    return outcome.state() + " " + outcome.evaluations() + " " + crc(columns);
  }

  /** Returns the number of steps and a digest of all their fields. */
  public static String of(List<SearchStep> steps) {
    StringBuilder text = new StringBuilder();
    for (SearchStep step : steps) {
      PopulationStatistics population = step.population();
      text.append(
          List.of(
              step.number(),
              step.evaluations(),
              step.bestSoFar(),
              population.best(),
              population.worst(),
              Double.doubleToLongBits(population.mean()),
              Double.doubleToLongBits(population.deviation())));
    }
    return steps.size() + " " + crc(text.toString());
  }

  private static String crc(String text) {
    CRC32 crc = new CRC32();
    crc.update(text.getBytes(UTF_8));
    return "%08x".formatted(crc.getValue());
  }
}
