package nqueens.spark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;

/** Names jobs in Spark's web UI and logs, which would otherwise show a line of this program. */
final class JobName {
  private static final List<String> PROPERTIES = List.of("callSite.short", "spark.job.description");

  private JobName() {}

  /** Names the jobs that an action submits, and leaves this thread's properties as they were. */
  static <T> T during(SparkContext context, String name, Supplier<T> action) {
    Map<String, @Nullable String> before = new HashMap<>();
    for (String property : PROPERTIES) {
      before.put(property, context.getLocalProperty(property));
      context.setLocalProperty(property, name);
    }
    try {
      return action.get();
    } finally {
      before.forEach(context::setLocalProperty);
    }
  }
}
