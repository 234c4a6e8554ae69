package nqueens.cli.console;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object to print. A value is null, a string, a boolean, a number, another object, or an
 * {@link Optional}, {@link Iterable} or {@link IntStream} of those. A map, and the components of a
 * record, print as an object. A {@link BigInteger} prints as a decimal string, because counts pass
 * 2^53, and a number that is not finite prints as null.
 */
public final class Json {
  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

  public Json put(String name, @Nullable Object value) {
    fields.put(name, value);
    return this;
  }

  /** Adds the fields of another object. */
  public Json putAll(Json other) {
    fields.putAll(other.fields);
    return this;
  }

  /** Writes the object and a newline, and leaves the stream open. */
  public void writeTo(OutputStream out) throws IOException {
    // The streaming API starts in a tenth of the time of an ObjectMapper.
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
      write(json, this);
      json.writeRaw('\n');
    }
  }

  private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value instanceof Json object) {
      write(json, object.fields);
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : map.entrySet()) {
        json.writeFieldName(field.getKey().toString());
        write(json, field.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Record record) {
      write(json, componentsOf(record));
    } else if (value instanceof Optional<?> optional) {
      write(json, optional.orElse(null));
    } else if (value instanceof Iterable<?> values) {
      writeArray(json, values.iterator());
    } else if (value instanceof IntStream values) {
      writeArray(json, values.iterator());
    } else if (value instanceof BigInteger count) {
      json.writeString(count.toString());
    } else if (value instanceof Double number && !Double.isFinite(number)) {
      json.writeNull();
    } else {
      json.writeObject(value);
    }
  }

  private static Json componentsOf(Record record) {
    Json object = new Json();
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      try {
        object.put(component.getName(), component.getAccessor().invoke(record));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("A record that is printed must be public", e);
      }
    }
    return object;
  }

  private static void writeArray(JsonGenerator json, Iterator<?> values) throws IOException {
    json.writeStartArray();
    while (values.hasNext()) {
      write(json, values.next());
    }
    json.writeEndArray();
  }
}
