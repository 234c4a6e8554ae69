package nqueens.cli;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A mixin whose options are null until given, so that it can print them back as arguments. */
abstract class OptionGroup {
  @Spec private @Nullable CommandSpec spec;

  /** Returns the name and the value of each option that was given. */
  final Map<String, String> given() {
    Map<String, String> given = new LinkedHashMap<>();
    for (OptionSpec option : requireNonNull(spec).options()) {
      Object value = option.getValue();
      if (value != null) {
        given.put(option.longestName(), value.toString().toLowerCase(Locale.ROOT));
      }
    }
    return given;
  }

  static int within(String option, @Nullable Integer value, int fallback, int least, int most) {
    if (value != null && (value < least || value > most)) {
      throw new IllegalArgumentException(
          option + " must be from " + least + " to " + most + ", not " + value + ".");
    }
    return value == null ? fallback : value;
  }

  static long atLeast(String option, @Nullable Long value, long fallback, long least) {
    if (value != null && value < least) {
      throw new IllegalArgumentException(
          option + " must be at least " + least + ", not " + value + ".");
    }
    return value == null ? fallback : value;
  }

  static double rate(String option, @Nullable Double value, double fallback) {
    if (value != null && !(value >= 0 && value <= 1)) {
      throw new IllegalArgumentException(option + " must be from 0 to 1, not " + value + ".");
    }
    return value == null ? fallback : value;
  }
}
