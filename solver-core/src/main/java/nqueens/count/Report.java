package nqueens.count;

import java.io.Serializable;
import java.util.List;
import nqueens.plan.Target;

/**
 * The result of one task.
 *
 * @param target names the plan
 * @param tallies one for each block of the task, but those that a deadline left no time for
 * @param kernel the code path that ran
 * @param fallback why that is slower than the one asked for, or empty
 * @param host the machine, or empty unless {@link RunSettings#traced}
 * @param executor Spark's name for the JVM that ran it, or empty without Spark
 */
public record Report(
    Target target,
    List<Tally> tallies,
    String kernel,
    String fallback,
    String host,
    String executor)
    implements Serializable {}
