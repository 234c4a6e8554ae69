package nqueens.cli;

import org.jspecify.annotations.Nullable;

/** Reads numbers from options, with errors that give the allowed values. */
final class Numbers {
  private Numbers() {}

  /** Reads a whole number from 1 to {@code most}, or returns a default for an absent option. */
  static int whole(String option, @Nullable String text, int most, int absent) {
    if (text == null) {
      return absent;
    }
    long value = text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
    if (value < 1 || value > most) {
      throw new IllegalArgumentException(
          option + " must be a whole number from 1 to " + most + ", not '" + text + "'.");
    }
    return (int) value;
  }
}
