package nqueens.format.reading;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lines, groups or rows, read one at a time. */
@FunctionalInterface
public interface Source<T> {
  /** Returns the next item, or null at the end. */
  @Nullable T next() throws IOException;

  /** Returns the items of a list, and then those of another source. */
  static <T> Source<T> of(List<T> first, Source<T> rest) {
    Iterator<T> items = first.iterator();
    return () -> items.hasNext() ? items.next() : rest.next();
  }

  /** Returns the items of a list. */
  static <T> Source<T> of(List<T> items) {
    return of(items, () -> null);
  }
}
