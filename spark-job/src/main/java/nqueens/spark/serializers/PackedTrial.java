package nqueens.spark.serializers;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import nqueens.board.Placement;
import nqueens.experiment.Curve;
import nqueens.experiment.Trial;
import nqueens.search.SearchStep;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Trial} as any serialiser can carry it, for Java's cannot carry an Optional. The names of
 * its components, and of theirs, are the format of an experiment's kept runs.
 */
public record PackedTrial(
    int number,
    int run,
    long seed,
    boolean solved,
    SearchStep last,
    double seconds,
    int firstMark,
    List<Long> fitness,
    @Nullable Placement best)
    implements Serializable {

  public static PackedTrial of(Trial trial) {
    return new PackedTrial(
        trial.number(),
        trial.run(),
        trial.seed(),
        trial.solved(),
        trial.last(),
        trial.seconds(),
        trial.curve().firstMark(),
        trial.curve().fitness(),
        trial.best().orElse(null));
  }

  public Trial unpack() {
    Curve curve = new Curve(firstMark, fitness);
    return new Trial(number, run, seed, solved, last, seconds, curve, Optional.ofNullable(best));
  }
}
