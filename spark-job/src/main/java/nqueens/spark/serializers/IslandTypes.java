package nqueens.spark.serializers;

import static nqueens.spark.serializers.Serializers.readList;
import static nqueens.spark.serializers.Serializers.writeList;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.Serializable;
import java.util.List;
import nqueens.board.Placement;
import nqueens.genetic.Individual;
import nqueens.genetic.Island;
import nqueens.genetic.IslandReport;

/** The Kryo registrations of island evolution. */
public final class IslandTypes {
  /** The migrants of one epoch, by the island that they arrive on. */
  public record Arrivals(List<List<Individual>> byIsland) implements Serializable {
    public List<Individual> on(Island island) {
      return byIsland.get(island.index());
    }
  }

  /** The islands that share a partition. */
  public record IslandGroup(List<Island> islands) implements Serializable {}

  /** An island's report, and the executor that made it. */
  public record PlacedReport(IslandReport report, String executor) implements Serializable {}

  private IslandTypes() {}

  /** Adds the types to a Kryo. */
  public static void register(Kryo kryo) {
    kryo.register(Integer[].class);
    Serializers.register(kryo, Island.class, IslandTypes::writeIsland, IslandTypes::readIsland);
    Serializers.register(
        kryo,
        IslandGroup.class,
        (out, group) -> writeList(out, group.islands(), IslandTypes::writeIsland),
        in -> new IslandGroup(readList(in, IslandTypes::readIsland)));
    Serializers.register(
        kryo, PlacedReport.class, IslandTypes::writePlacedReport, IslandTypes::readPlacedReport);
    Serializers.register(
        kryo,
        Arrivals.class,
        (out, arrivals) -> writeList(out, arrivals.byIsland(), IslandTypes::writeIndividuals),
        in -> new Arrivals(readList(in, IslandTypes::readIndividuals)));
  }

  private static void writeIsland(Output out, Island island) {
    out.writeInt(island.index());
    out.writeLong(island.generation());
    out.writeLong(island.evaluations());
    writeIndividuals(out, island.individuals());
    writeIndividual(out, island.champion());
  }

  private static Island readIsland(Input in) {
    return new Island(
        in.readInt(), in.readLong(), in.readLong(), readIndividuals(in), readIndividual(in));
  }

  private static void writePlacedReport(Output out, PlacedReport placed) {
    IslandReport report = placed.report();
    out.writeLong(report.generation());
    out.writeLong(report.evaluations());
    writeList(out, report.fitness(), Output::writeLong);
    writeIndividuals(out, report.emigrants());
    writeIndividual(out, report.champion());
    out.writeString(placed.executor());
  }

  private static PlacedReport readPlacedReport(Input in) {
    IslandReport report =
        new IslandReport(
            in.readLong(),
            in.readLong(),
            readList(in, Input::readLong),
            readIndividuals(in),
            readIndividual(in));
    return new PlacedReport(report, in.readString());
  }

  private static void writeIndividuals(Output out, List<Individual> individuals) {
    writeList(out, individuals, IslandTypes::writeIndividual);
  }

  private static List<Individual> readIndividuals(Input in) {
    return readList(in, IslandTypes::readIndividual);
  }

  private static void writeIndividual(Output out, Individual individual) {
    out.writeInt(individual.placement().size());
    out.writeInts(individual.placement().toArray(), true);
    out.writeLong(individual.fitness());
  }

  private static Individual readIndividual(Input in) {
    return new Individual(Placement.owning(in.readInts(in.readInt(), true)), in.readLong());
  }
}
