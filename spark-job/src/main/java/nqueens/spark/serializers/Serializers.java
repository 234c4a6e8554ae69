package nqueens.spark.serializers;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Explicit Kryo serializers from a pair of functions: Kryo 4 cannot serialise a record itself. */
final class Serializers {
  private Serializers() {}

  /** Registers an immutable type, and the array type in which Spark may gather its values. */
  static <T> void register(
      Kryo kryo, Class<T> type, BiConsumer<Output, T> writer, Function<Input, T> reader) {
    kryo.register(
        type,
        new Serializer<T>(false, true) {
          @Override
          public void write(Kryo unused, Output output, T value) {
            writer.accept(output, value);
          }

          @Override
          public T read(Kryo unused, Input input, Class<T> ignored) {
            return reader.apply(input);
          }
        });
    kryo.register(type.arrayType());
  }

  static <T> void writeList(Output output, List<T> values, BiConsumer<Output, T> writer) {
    output.writeVarInt(values.size(), true);
    values.forEach(value -> writer.accept(output, value));
  }

  static <T> List<T> readList(Input input, Function<Input, T> reader) {
    return Stream.generate(() -> reader.apply(input)).limit(input.readVarInt(true)).toList();
  }
}
