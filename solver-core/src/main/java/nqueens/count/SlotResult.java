package nqueens.count;

import java.io.Serializable;

/**
 * What a {@link SelfTest} found on one thread, or on one task slot of a cluster.
 *
 * @param host the machine
 * @param kernel the code path that ran
 * @param rounds how many times all the known units were counted right
 * @param speed rounds a minute, from each unit's median time; 0 after a failure
 * @param failure what went wrong, or empty
 */
public record SlotResult(String host, String kernel, int rounds, double speed, String failure)
    implements Serializable {
  /** Tells whether every value was right. */
  public boolean passed() {
    return failure.isEmpty();
  }
}
