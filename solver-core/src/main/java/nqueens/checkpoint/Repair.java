package nqueens.checkpoint;

import java.util.List;

/**
 * What a repair has set aside. No file is moved or changed: new lines say what no longer counts.
 *
 * @param hosts the distrusted hosts that it dealt with
 * @param records the number of their records and recounts that do not count
 * @param files the damaged files that it found, which need no more warnings
 */
public record Repair(List<String> hosts, long records, List<String> files) {
  /** A repair that found nothing to do. */
  public static final Repair NONE = new Repair(List.of(), 0, List.of());
}
