package nqueens.cli.method;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import nqueens.cli.options.Converters;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A mixin that can print the options that were given back as arguments. */
abstract class OptionGroup {
  @Spec private @Nullable CommandSpec spec;

  /** Returns the name and the value of each option that was given. */
  final Map<String, String> given() {
    Map<String, String> given = new LinkedHashMap<>();
    for (OptionSpec option : requireNonNull(spec).options()) {
      List<String> typed = option.originalStringValues();
      if (!typed.isEmpty()) {
        given.put(option.longestName(), spell(option.getValue(), typed.get(0)));
      }
    }
    return given;
  }

  /** Returns a value as one word that the parser reads. A duration would print as PT2M. */
  static String spell(Object value, String typed) {
    String text = value instanceof Duration ? typed.replace(" ", "") : value.toString();
    return text.toLowerCase(Locale.ROOT);
  }

  /** Returns the value of an option whose range follows from the population, or its default. */
  static int within(String option, @Nullable Integer value, int byDefault, int min, int max) {
    return value == null ? byDefault : Converters.whole(option, value.toString(), min, max);
  }
}
