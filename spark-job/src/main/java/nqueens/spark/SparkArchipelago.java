package nqueens.spark;

import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nqueens.genetic.Archipelago;
import nqueens.genetic.Epoch;
import nqueens.genetic.Individual;
import nqueens.genetic.Island;
import nqueens.genetic.IslandReport;
import nqueens.search.Cancellation;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/**
 * Islands as a cached RDD with a partition for each task slot, and one job an epoch.
 *
 * <p>The lineage starts at the islands last settled and has one step for each epoch since, so Spark
 * replays a lost island by itself. Populations and migrants enter it as broadcasts: the data of a
 * parallelised collection or of a closure would travel again with every later task.
 */
public final class SparkArchipelago implements Archipelago {
  /** The migrants of one epoch, by the island that they arrive on. */
  record Arrivals(List<List<Individual>> byIsland) implements Serializable {}

  /** The islands that share a partition. */
  record IslandGroup(List<Island> islands) implements Serializable {}

  /** An island's report, and the executor that made it. */
  record PlacedReport(IslandReport report, String executor) implements Serializable {}

  private static final Duration WAIT_FOR_EXECUTORS = Duration.ofSeconds(3);

  private final Session session;
  private final List<Broadcast<?>> lineageInputs = new ArrayList<>();
  private List<Island> onDriver = List.of();
  private @Nullable JavaRDD<Island> islands;
  private List<String> executors = List.of();

  /** Keeps islands on a session's executors. */
  public SparkArchipelago(Session session) {
    this.session = session;
  }

  @Override
  public void settle(List<Island> newIslands) {
    if (islands != null) {
      islands.unpersist(false);
      islands = null;
    }
    lineageInputs.forEach(Broadcast::destroy);
    lineageInputs.clear();
    onDriver = newIslands;
  }

  @Override
  public List<IslandReport> advance(
      Epoch epoch, List<List<Individual>> arrivals, Cancellation cancellation) {

    Session timed = session.cancelledBy(cancellation);
    JavaRDD<Island> before = islands == null ? distribute(timed) : islands;
    Broadcast<Arrivals> migrants = share(new Arrivals(arrivals));
    Function<Island, Island> evolve =
        island ->
            epoch.evolve(
                island,
                migrants.value().byIsland().get(island.index()),
                Session.taskCancellation());
    JavaRDD<Island> after = before.map(evolve).persist(StorageLevel.MEMORY_AND_DISK());
    int emigrants = epoch.model().migrants();
    Function<Island, PlacedReport> report =
        island -> new PlacedReport(IslandReport.of(island, emigrants), IslandPlacement.here());
    List<PlacedReport> reports = timed.collect(after.map(report));
    before.unpersist(false);
    islands = after;
    onDriver = List.of();
    noteMoves(reports.stream().map(PlacedReport::executor).toList());
    return reports.stream().map(PlacedReport::report).toList();
  }

  @Override
  public List<Island> gather() {
    return islands == null ? onDriver : session.collect(islands);
  }

  /** Names the executor on which each island ran its last epoch. Empty before the first. */
  public List<String> executors() {
    return executors;
  }

  private JavaRDD<Island> distribute(Session timed) {
    if (executors.isEmpty()) {
      Slots.await(timed, () -> timed.executors() >= onDriver.size(), WAIT_FOR_EXECUTORS);
    }
    return IslandPlacement.assign(
        session, IslandPlacement.group(session, onDriver).stream().map(this::share).toList());
  }

  private <T> Broadcast<T> share(T value) {
    Broadcast<T> broadcast = session.context().broadcast(value);
    lineageInputs.add(broadcast);
    return broadcast;
  }

  private void noteMoves(List<String> now) {
    if (!Set.copyOf(now).equals(Set.copyOf(executors))) {
      session.notice(IslandPlacement.describe(now));
    }
    executors = now;
  }
}
