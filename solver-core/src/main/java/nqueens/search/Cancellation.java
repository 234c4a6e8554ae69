package nqueens.search;

import java.util.concurrent.CancellationException;

/**
 * A request to stop, which long loops poll several times a second.
 *
 * <pre>{@code
 * AtomicBoolean stop = new AtomicBoolean(); // Another thread may set it.
 * Cancellation cancellation = stop::get;
 * new MinConflicts().run(Board.plain(1000), 1, Budget.UNLIMITED, SearchListener.NONE, cancellation);
 * }</pre>
 */
@FunctionalInterface
public interface Cancellation {
  /** Never asks to stop. */
  Cancellation NEVER = () -> false;

  /** Tells whether the work should stop. */
  boolean isRequested();

  /** Throws {@link CancellationException} if the work should stop. */
  default void check() {
    if (isRequested()) {
      throw new CancellationException("The search was cancelled");
    }
  }
}
