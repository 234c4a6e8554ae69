package nqueens.spark.serializers;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import nqueens.experiment.Trial;

/** The Kryo registrations of the experiment's trials. */
public final class TrialTypes {
  private TrialTypes() {}

  /** Adds the types to a Kryo. */
  public static void register(Kryo kryo) {
    kryo.register(Trial.class, new JavaSerializer());
  }
}
