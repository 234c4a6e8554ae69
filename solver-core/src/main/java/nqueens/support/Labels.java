package nqueens.support;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The names that users type and read for the constants of an enum. */
public final class Labels {
  private Labels() {}

  /** Returns a constant's label: {@code HILL_CLIMB} is {@code hill-climb}. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * Returns the constant that has a label, in any case.
   *
   * @throws BadInputException if there is none; it lists the labels
   */
  public static <E extends Enum<E>> E parse(Class<E> type, Setting setting, String label) {
    for (E constant : type.getEnumConstants()) {
      if (of(constant).equalsIgnoreCase(label)) {
        return constant;
      }
    }
    List<String> labels = Arrays.stream(type.getEnumConstants()).map(Labels::of).toList();
    String choices =
        labels.size() == 2 ? String.join(" or ", labels) : "one of " + String.join(", ", labels);
    throw new BadInputException("%s must be %s, not '%s'.", setting, choices, label);
  }
}
