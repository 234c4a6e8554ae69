package nqueens.cli.method;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import nqueens.cli.options.Converters;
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
        // A duration would print as PT2M, which the parser does not read.
        String text =
            value instanceof Duration
                ? option.originalStringValues().get(0).replace(" ", "")
                : value.toString();
        given.put(option.longestName(), text.toLowerCase(Locale.ROOT));
      }
    }
    return given;
  }

  /** Returns the value of an option whose range follows from the population, or its default. */
  static int within(String option, @Nullable Integer value, int byDefault, int min, int max) {
    return value == null ? byDefault : Converters.whole(option, value.toString(), min, max);
  }
}
