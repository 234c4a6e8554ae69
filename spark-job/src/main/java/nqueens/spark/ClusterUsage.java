package nqueens.spark;

import java.util.List;

/**
 * How one run used a cluster. The names are those of the JSON that {@code count} prints.
 *
 * @param hosts the machines that counted, by name
 * @param slots the most task slots that the executors had at once
 * @param retries the tasks that failed, or were lost with their executor
 * @param countingShare the time spent on the results, as a share of the time of all task slots
 */
public record ClusterUsage(List<HostUsage> hosts, int slots, int retries, double countingShare) {
  /**
   * What one machine did.
   *
   * @param host its name, as in a checkpoint's records
   * @param share its share of the predicted work
   * @param speed the predicted core-seconds that one of its cores did in a second
   * @param coreSeconds the time that its results took
   */
  public record HostUsage(String host, double share, double speed, double coreSeconds) {}
}
