package nqueens.cli;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** The values of {@code --method}. */
enum SolveMethod {
  BACKTRACK,
  HILL_CLIMB,
  GA,
  HYBRID,
  MIN_CONFLICTS;

  static SolveMethod named(String name) {
    for (SolveMethod method : values()) {
      if (method.toString().equalsIgnoreCase(name)) {
        return method;
      }
    }
    String names = Arrays.stream(values()).map(String::valueOf).collect(Collectors.joining(", "));
    throw new IllegalArgumentException(
        "--method must be one of " + names + ", not '" + name + "'.");
  }

  boolean isGenetic() {
    return this == GA || this == HYBRID;
  }

  /** Names what the method counts as a step. */
  String stepName() {
    return switch (this) {
      case GA, HYBRID -> "generation";
      case HILL_CLIMB, BACKTRACK -> "move";
      case MIN_CONFLICTS -> "start";
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
