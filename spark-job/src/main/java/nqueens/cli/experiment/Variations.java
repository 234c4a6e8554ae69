package nqueens.cli.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nqueens.cli.method.MethodOptions;
import nqueens.cli.method.VariedOption;
import nqueens.experiment.Series;
import nqueens.support.BadInputException;

/** Each method under every combination of the varied options that affect it. */
final class Variations {
  /** Every pair of series is compared, and each is a line of every plot. */
  private static final int MAX_SERIES = 100;

  private final MethodOptions given;
  private final List<VariedOption> varied = new ArrayList<>();
  private final List<Series> series = new ArrayList<>();

  /** Reads the values of {@code --vary}, and refuses any combination that cannot run. */
  Variations(List<String> methods, MethodOptions given, List<String> texts) {
    this.given = given;
    for (String text : texts) {
      VariedOption option = VariedOption.parse(text);
      check(option, methods);
      varied.add(option);
    }
    for (String method : methods) {
      List<VariedOption> used = varied.stream().filter(option -> option.affects(method)).toList();
      // The given options may fit only the varied ones, as 150 elites fit a population of 200.
      List<String> unused =
          varied.stream()
              .filter(option -> !used.contains(option))
              .map(option -> option.settings().get(0))
              .toList();
      for (List<String> settings : combinations(used)) {
        series.add(build(method, settings, unused));
      }
    }
  }

  /** Returns the series by method, and then with the last varied option changing fastest. */
  List<Series> series() {
    return series;
  }

  /** Returns the words of a command line that vary the same. */
  List<String> arguments() {
    return varied.stream().flatMap(option -> Stream.of("--vary", option.toString())).toList();
  }

  private void check(VariedOption option, List<String> methods) {
    if (varied.stream().anyMatch(earlier -> earlier.name().equals(option.name()))) {
      throw new BadInputException(
          "--vary names %s twice. Give all its values in one list.", option.name());
    }
    if (option.isGivenIn(given)) {
      throw new BadInputException(
          "--%s is both given and varied. Leave out one of the two.", option.name());
    }
    if (methods.stream().noneMatch(option::affects)) {
      throw new BadInputException(
          "--vary %s has no effect on %s. Add a method that uses it to --methods.",
          option.name(), String.join(", ", methods));
    }
  }

  private List<List<String>> combinations(List<VariedOption> options) {
    List<List<String>> combinations = List.of(List.of());
    for (VariedOption option : options) {
      requireRoomFor((long) combinations.size() * option.values().size());
      combinations =
          combinations.stream()
              .flatMap(start -> option.settings().stream().map(one -> joined(start, List.of(one))))
              .toList();
    }
    requireRoomFor(combinations.size());
    return combinations;
  }

  private void requireRoomFor(long more) {
    if (series.size() + more > MAX_SERIES) {
      throw new BadInputException(
          "--vary makes more than %s variants of the methods. Give fewer values or --methods.",
          MAX_SERIES);
    }
  }

  private Series build(String method, List<String> settings, List<String> unused) {
    List<String> all = joined(settings, unused);
    MethodOptions options = all.isEmpty() ? given : VariedOption.apply(given, all);
    try {
      return options.series(method, String.join(" ", settings));
    } catch (BadInputException e) {
      throw all.isEmpty() ? e : e.within("In the variant " + String.join(" ", all) + ", ", "");
    }
  }

  private static List<String> joined(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
