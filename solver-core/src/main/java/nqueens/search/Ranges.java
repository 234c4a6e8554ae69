package nqueens.search;

import nqueens.support.BadInputException;
import nqueens.support.Setting;

/** Range checks. Each takes the name of a {@link Setting}, for its message. */
public final class Ranges {
  private Ranges() {}

  public static void atLeast(String name, long value, long min) {
    if (value < min) {
      throw new BadInputException("%s must be at least %s, not %s", new Setting(name), min, value);
    }
  }

  public static void belowPopulation(String name, int value, int population) {
    if (value < 0 || value >= population) {
      throw new BadInputException(
          "%s must be from 0 to %s, below the population, not %s",
          new Setting(name), population - 1, value);
    }
  }

  public static void rate(String name, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new BadInputException("%s must be from 0 to 1, not %s", new Setting(name), value);
    }
  }
}
