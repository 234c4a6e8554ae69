package nqueens.cli.count;

import java.util.ArrayList;
import java.util.List;
import nqueens.support.BadInputException;

/** The values of {@code --unit}. Picocli's own splitting would drop empty items unseen. */
final class UnitList {
  private UnitList() {}

  /** Splits each value at its commas. */
  static List<String> items(List<String> values) {
    List<String> items = new ArrayList<>();
    for (String value : values) {
      items.addAll(List.of(value.split(",", -1)));
      if (items.contains("")) {
        throw new BadInputException(
            "--unit '%s' has an empty item. Give units or ranges, such as 17,400-420.", value);
      }
    }
    return items;
  }
}
