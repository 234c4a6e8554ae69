package nqueens.spark;

import static java.util.stream.Collectors.toCollection;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends a record as its components, which Spark's Kryo 4 cannot do by itself. */
final class RecordSerializer<T extends Record> extends Serializer<T> {
  private final RecordComponent[] components;
  private final Class<?>[] types;

  RecordSerializer(Class<T> type) {
    super(false, true);
    components = type.getRecordComponents();
    types = Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
  }

  @Override
  public void write(Kryo kryo, Output output, T record) {
    try {
      for (RecordComponent component : components) {
        kryo.writeClassAndObject(output, plain(component.getAccessor().invoke(record)));
      }
    } catch (ReflectiveOperationException e) {
      throw new KryoException(e);
    }
  }

  @Override
  public T read(Kryo kryo, Input input, Class<T> type) {
    Object[] values = Stream.of(components).map(next -> kryo.readClassAndObject(input)).toArray();
    try {
      return type.getDeclaredConstructor(types).newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new KryoException(e);
    }
  }

  /** Kryo cannot fill the JDK's immutable lists. */
  private static @Nullable Object plain(@Nullable Object value) {
    return value instanceof List<?> list
        ? list.stream().map(RecordSerializer::plain).collect(toCollection(ArrayList::new))
        : value;
  }
}
