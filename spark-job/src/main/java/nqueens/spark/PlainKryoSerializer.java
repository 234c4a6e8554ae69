package nqueens.spark;

import com.esotericsoftware.kryo.Kryo;
import java.nio.ByteBuffer;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.KryoSerializer;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * Kryo with only this program's serializers. Spark's own set reflects on the JDK's classes, and so
 * fails in a driver that has no {@code --add-opens}: a standalone worker starts one that way in
 * cluster deploy mode. Not part of the API.
 */
public final class PlainKryoSerializer extends KryoSerializer {
  private static final long serialVersionUID = 1L;

  /** Spark calls this. */
  public PlainKryoSerializer(SparkConf conf) {
    super(conf);
  }

  static boolean isNeeded() {
    return !ByteBuffer.class.getModule().isOpen("java.nio", PlainKryoSerializer.class.getModule());
  }

  @Override
  public Kryo newKryo() {
    Kryo kryo = new Kryo();
    kryo.setClassLoader(PlainKryoSerializer.class.getClassLoader());
    kryo.setInstantiatorStrategy(
        new Kryo.DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
    new QueensRegistrator().registerClasses(kryo);
    return kryo;
  }
}
