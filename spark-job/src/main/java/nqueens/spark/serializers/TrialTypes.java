package nqueens.spark.serializers;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.Optional;
import nqueens.board.Placement;
import nqueens.experiment.Curve;
import nqueens.experiment.Trial;
import nqueens.search.PopulationStatistics;
import nqueens.search.SearchStep;

/** The Kryo registrations of the experiment's trials. */
public final class TrialTypes {
  private TrialTypes() {}

  /** Adds the types to a Kryo. */
  public static void register(Kryo kryo) {
    Serializers.register(kryo, Trial.class, TrialTypes::write, TrialTypes::read);
    Serializers.register(
        kryo,
        PackedTrial.class,
        (out, packed) -> write(out, packed.unpack()),
        in -> PackedTrial.of(read(in)));
  }

  private static void write(Output out, Trial trial) {
    out.writeInt(trial.number());
    out.writeInt(trial.run());
    out.writeLong(trial.seed());
    out.writeBoolean(trial.solved());
    writeStep(out, trial.last());
    out.writeDouble(trial.seconds());
    out.writeInt(trial.curve().firstMark());
    Serializers.writeList(out, trial.curve().fitness(), Output::writeLong);
    int[] columns = trial.best().map(Placement::toArray).orElse(new int[0]);
    out.writeInt(columns.length);
    out.writeInts(columns, true);
  }

  private static Trial read(Input in) {
    return new Trial(
        in.readInt(),
        in.readInt(),
        in.readLong(),
        in.readBoolean(),
        readStep(in),
        in.readDouble(),
        new Curve(in.readInt(), Serializers.readList(in, Input::readLong)),
        Optional.of(in.readInts(in.readInt(), true))
            .filter(columns -> columns.length > 0)
            .map(Placement::owning));
  }

  private static void writeStep(Output out, SearchStep step) {
    out.writeLong(step.number());
    out.writeLong(step.evaluations());
    out.writeLong(step.bestSoFar());
    out.writeLong(step.population().best());
    out.writeLong(step.population().worst());
    out.writeDouble(step.population().mean());
    out.writeDouble(step.population().deviation());
  }

  private static SearchStep readStep(Input in) {
    return new SearchStep(
        in.readLong(),
        in.readLong(),
        in.readLong(),
        new PopulationStatistics(in.readLong(), in.readLong(), in.readDouble(), in.readDouble()));
  }
}
