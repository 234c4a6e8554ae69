package nqueens.spark;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import scala.collection.immutable.$colon$colon;
import scala.collection.immutable.Nil$;

/**
 * Lets one jar run on Scala 2.12 and 2.13. They have different converters, and different types for
 * a {@code Seq}, so no method of Spark's that takes or returns one can be linked on both.
 */
final class ScalaBridge {
  private ScalaBridge() {}

  /** Returns a Scala list, which is a {@code Seq} in both versions. */
  @SuppressWarnings("unchecked") // The empty list is a list of every type.
  static <T> scala.collection.immutable.List<T> toScala(List<T> elements) {
    Object empty = Nil$.MODULE$;
    scala.collection.immutable.List<T> list = (scala.collection.immutable.List<T>) empty;
    for (int index = elements.size() - 1; index >= 0; index--) {
      list = new $colon$colon<>(elements.get(index), list);
    }
    return list;
  }

  static <T> List<T> toJava(scala.collection.Iterator<T> elements) {
    List<T> list = new ArrayList<>();
    while (elements.hasNext()) {
      list.add(elements.next());
    }
    return list;
  }

  /** Returns the elements of a field of a tuple or a case class, where that is a {@code Seq}. */
  static <T> List<T> sequenceAt(scala.Product owner, int field, Class<T> type) {
    return elements(owner.productElement(field), type);
  }

  static <T> List<T> elements(Object sequence, Class<T> type) {
    return toJava(((scala.collection.Iterable<?>) sequence).iterator()).stream()
        .map(type::cast)
        .toList();
  }

  /** Calls the only method of this name, whatever type of {@code Seq} it takes. */
  static Object call(Object target, String name, Object... arguments) {
    Method method =
        Stream.of(target.getClass().getMethods())
            .filter(candidate -> candidate.getName().equals(name))
            .findFirst()
            .orElseThrow();
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw ClusterException.summarising("The Spark job failed", e);
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
