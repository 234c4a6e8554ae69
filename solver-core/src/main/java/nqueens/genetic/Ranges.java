package nqueens.genetic;

/** Checks of settings, whose errors name the setting. */
final class Ranges {
  private Ranges() {}

  static void atLeast(String name, long value, long least) {
    if (value < least) {
      throw new IllegalArgumentException(name + " must be at least " + least + ", not " + value);
    }
  }

  static void belowPopulation(String name, int value, int population) {
    if (value < 0 || value >= population) {
      throw new IllegalArgumentException(
          name + " must be from 0 to " + (population - 1) + ", below the population, not " + value);
    }
  }

  static void rate(String name, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new IllegalArgumentException(name + " must be from 0 to 1, not " + value);
    }
  }
}
