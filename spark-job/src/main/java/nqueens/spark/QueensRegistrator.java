package nqueens.spark;

import com.esotericsoftware.kryo.Kryo;
import java.util.ArrayList;
import nqueens.spark.serializers.CountTypes;
import nqueens.spark.serializers.ExactTypes;
import nqueens.spark.serializers.IslandTypes;
import nqueens.spark.serializers.TrialTypes;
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
    kryo.register(ArrayList.class);
    CountTypes.register(kryo);
    IslandTypes.register(kryo);
    ExactTypes.register(kryo);
    TrialTypes.register(kryo);
  }
}
