package nqueens.spark;

import static nqueens.spark.Serializers.readList;
import static nqueens.spark.Serializers.writeList;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.List;
import nqueens.board.Placement;
import nqueens.genetic.Individual;
import nqueens.genetic.Island;
import nqueens.genetic.IslandReport;

/** The Kryo registrations of island evolution. */
final class IslandTypes {
  /** The migrants of one epoch, by the island that they arrive on. */
  record Arrivals(List<List<Individual>> byIsland) {}

  /** An island's report, and the executor that made it. */
  record Dispatch(IslandReport report, String executor) {}

  private IslandTypes() {}

  static void register(Kryo kryo) {
    kryo.register(Integer[].class);
    Serializers.register(kryo, Island.class, IslandTypes::writeIsland, IslandTypes::readIsland);
    Serializers.register(
        kryo, Dispatch.class, IslandTypes::writeDispatch, IslandTypes::readDispatch);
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

  private static void writeDispatch(Output out, Dispatch dispatch) {
    IslandReport report = dispatch.report();
    out.writeLong(report.generation());
    out.writeLong(report.evaluations());
    writeList(out, report.fitness(), Output::writeLong);
    writeIndividuals(out, report.emigrants());
    writeIndividual(out, report.champion());
    out.writeString(dispatch.executor());
  }

  private static Dispatch readDispatch(Input in) {
    IslandReport report =
        new IslandReport(
            in.readLong(),
            in.readLong(),
            readList(in, Input::readLong),
            readIndividuals(in),
            readIndividual(in));
    return new Dispatch(report, in.readString());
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
