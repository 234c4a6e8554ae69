package nqueens.spark;

import com.esotericsoftware.kryo.Kryo;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nqueens.board.Placement;
import nqueens.count.Report;
import nqueens.count.SlotResult;
import nqueens.count.Tally;
import nqueens.experiment.Trial;
import nqueens.genetic.Individual;
import nqueens.genetic.Island;
import nqueens.genetic.IslandReport;
import nqueens.plan.Target;
import nqueens.search.Outcome;
import nqueens.search.PopulationStatistics;
import nqueens.search.SearchStep;
import nqueens.spark.SparkArchipelago.Arrivals;
import nqueens.spark.SparkArchipelago.IslandGroup;
import nqueens.spark.SparkArchipelago.PlacedReport;
import org.apache.spark.serializer.KryoRegistrator;

/**
 * Registers every type that Queens sends through Kryo. The command line sets it by itself; on a
 * Kryo context of your own, add {@code nqueens.spark.QueensRegistrator} to {@code
 * spark.kryo.registrator}:
 *
 * <pre>{@code
 * conf.set("spark.kryo.registrator", QueensRegistrator.class.getName());
 * }</pre>
 */
public final class QueensRegistrator implements KryoRegistrator {
  /** Spark calls this. */
  public QueensRegistrator() {}

  @Override
  public void registerClasses(Kryo kryo) {
    Stream.of(
            ArrayList.class,
            Integer[].class,
            int[].class,
            Placement.class,
            Target.class,
            Outcome.State.class)
        .forEach(kryo::register);
    register(kryo, List.of(Report.class, Tally.class, SlotResult.class));
    register(kryo, List.of(Island.class, Individual.class, IslandReport.class));
    register(kryo, List.of(IslandGroup.class, Arrivals.class, PlacedReport.class));
    register(kryo, List.of(Trial.class, SearchStep.class, PopulationStatistics.class));
    register(kryo, List.of(SparkListing.Part.class, SparkExactSolver.Branch.class));
  }

  private static void register(Kryo kryo, List<Class<? extends Record>> types) {
    for (Class<? extends Record> type : types) {
      kryo.register(type, new RecordSerializer<>(type));
      // Spark may gather values in an array.
      kryo.register(type.arrayType());
    }
  }
}
