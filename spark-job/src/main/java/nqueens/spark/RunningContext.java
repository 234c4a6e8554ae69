package nqueens.spark;

import java.util.Optional;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import scala.Option;

/** The Spark context that a notebook, a managed service or an earlier step has started. */
public final class RunningContext {
  private RunningContext() {}

  /** Returns this JVM's context, if it has one. */
  public static Optional<SparkContext> find() {
    Option<SparkContext> active = SparkContext$.MODULE$.getActive();
    return active.isDefined() ? Optional.of(active.get()) : Optional.empty();
  }

  /** Returns its master. In a JVM that was started for Queens alone, this loads no Spark class. */
  public static Optional<String> master() {
    String main = System.getProperty("sun.java.command", "");
    boolean hasSpark = !main.startsWith("nqueens.cli.Main") && SparkRelease.installed().isPresent();
    return hasSpark ? find().map(context -> context.master()) : Optional.empty();
  }
}
