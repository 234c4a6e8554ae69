package nqueens.spark;

import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/**
 * The cluster could not be reached, or could not do the work.
 *
 * <pre>{@code
 * try {
 *   SparkQueens.counting(context, 24).checkpoint(folder).run();
 * } catch (ClusterException e) {
 *   // The folder keeps what had finished, so the same call resumes.
 * }
 * }</pre>
 */
public final class ClusterException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ClusterException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Wraps a failure of Spark's, whose own message may hold a whole stack trace. */
  static ClusterException summarising(String what, Throwable failure) {
    Throwable root = ExceptionUtils.getRootCause(failure);
    String text = root instanceof SparkException ? String.valueOf(root.getMessage()) : "" + root;
    return new ClusterException(what + ": " + text.lines().findFirst().orElse(""), failure);
  }
}
