package nqueens.cli.method;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import nqueens.cli.options.Converters;
import nqueens.support.BadInputException;
import nqueens.support.NumberFormats;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * One {@code --vary}: an option of the methods, and the values that it takes in turn.
 *
 * @param name the option, without its dashes
 * @param values its values, which differ, each in its plainest spelling
 */
public record VariedOption(String name, List<String> values) {
  private static final String RESTARTS = "restarts";

  /** Reads {@code population=50,200}, with the converter of the option itself. */
  public static VariedOption parse(String text) {
    int equals = text.indexOf('=');
    if (equals < 0) {
      throw new BadInputException(
          "--vary takes an option and its values, such as population=50,200, not '%s'.", text);
    }
    String name = nameOf(text.substring(0, equals).strip());
    Map<Object, String> spellings = new HashMap<>();
    List<String> values = new ArrayList<>();
    for (String item : text.substring(equals + 1).split(",", -1)) {
      String typed = item.strip();
      if (typed.isEmpty()) {
        throw new BadInputException("--vary has an empty value in '%s'.", text);
      }
      Object value = convert(name, typed);
      String plain = spell(value, typed);
      String earlier = spellings.put(value instanceof Duration ? value : plain, typed);
      if (earlier != null) {
        throw new BadInputException(
            "--vary %s has the same value twice: '%s' and '%s'.", name, earlier, typed);
      }
      values.add(plain);
    }
    return new VariedOption(name, List.copyOf(values));
  }

  /** Returns the given options with more settings, each of the form {@code population=50}. */
  public static MethodOptions apply(MethodOptions given, List<String> settings) {
    List<String> words = new ArrayList<>(given.givenArguments());
    settings.stream().map(VariedOption::argument).forEach(words::add);
    return parsed(words).getCommand();
  }

  /** Returns each value in the form {@code population=50}. */
  public List<String> settings() {
    return values.stream().map(value -> name + "=" + value).toList();
  }

  public boolean isGivenIn(MethodOptions options) {
    return options.given().containsKey("--" + name);
  }

  /** Tells whether the option has an effect on a method of {@code experiment}. */
  public boolean affects(String method) {
    MethodOptions alone = parsed(List.of(argument(settings().get(0)))).getCommand();
    return alone.affectsTrial("--" + name, method);
  }

  @Override
  public String toString() {
    return name + "=" + String.join(",", values);
  }

  private static String nameOf(String typed) {
    CommandSpec options = parsed(List.of()).getCommandSpec();
    OptionSpec option = options.optionsMap().get(typed.startsWith("--") ? typed : "--" + typed);
    if (option == null) {
      throw new BadInputException(
          "--vary cannot vary '%s'. It takes %s.",
          typed, options.options().stream().map(VariedOption::nameOf).collect(joining(", ")));
    }
    return nameOf(option);
  }

  private static String nameOf(OptionSpec option) {
    return option.longestName().substring("--".length());
  }

  private static Object convert(String name, String typed) {
    try {
      CommandSpec options = parsed(List.of(argument(name + "=" + typed))).getCommandSpec();
      return requireNonNull(options.findOption("--" + name).getValue());
    } catch (ParameterException e) {
      throw e.getCause() instanceof Converters.BadValue value
          ? value.of("--vary " + name)
          : new BadInputException("--vary %s: %s", name, String.valueOf(e.getMessage()));
    }
  }

  private static String spell(Object value, String typed) {
    if (value instanceof Boolean yes) {
      return yes ? "yes" : "no";
    }
    return value instanceof Double number
        ? NumberFormats.exact(number)
        : OptionGroup.spell(value, typed);
  }

  private static String argument(String setting) {
    if (!setting.startsWith(RESTARTS + "=")) {
      return "--" + setting;
    }
    String value = setting.substring(RESTARTS.length() + 1);
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "yes", "true", "on" -> "--restarts";
      case "no", "false", "off" -> "--no-restarts";
      default -> throw new BadInputException("--vary restarts must be yes or no, not '%s'.", value);
    };
  }

  private static CommandLine parsed(List<String> words) {
    CommandLine parser = Converters.applyTo(new CommandLine(new MethodOptions()));
    parser.parseArgs(words.toArray(String[]::new));
    return parser;
  }
}
