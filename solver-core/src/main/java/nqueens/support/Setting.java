package nqueens.support;

import java.io.Serializable;

/**
 * Something that a caller can set, as a message mentions it. The library prints its plain words,
 * and the command line prints its own option of that name.
 *
 * @param name lower-case words with hyphens between, such as {@code first-diagonals}
 */
public record Setting(String name) implements Serializable {
  @Override
  public String toString() {
    return name.replace('-', ' ');
  }
}
