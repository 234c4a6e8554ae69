package nqueens;

import java.util.List;

/**
 * A host that the folders hold evidence against. Its recounts confirm nothing, and a record of its
 * counts only once a later count of the block agrees.
 *
 * @param host its name
 * @param reasons what it did, such as {@code failed a self-check}
 * @param unitsWaiting its units of this count that do not count yet
 * @param unitsCountedTwice the units of this count that rest on two counts of its own
 */
public record DistrustedHost(
    String host, List<String> reasons, long unitsWaiting, long unitsCountedTwice) {
  /** Returns, for example, {@code host cedar failed a self-check}. */
  @Override
  public String toString() {
    return "host " + host + " " + String.join(" and ", reasons);
  }
}
