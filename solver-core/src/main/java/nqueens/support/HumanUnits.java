package nqueens.support;

/** Quantities as people read them, the same under any locale. */
public final class HumanUnits {
  private static final double MINUTE = 60;
  private static final double HOUR = 60 * MINUTE;
  private static final double DAY = 24 * HOUR;
  private static final double YEAR = 365.25 * DAY;

  private HumanUnits() {}

  /** Gives a time in the unit that suits it: {@code 45 s}, {@code 3.2 h}. */
  public static String duration(double seconds) {
    if (seconds < 2 * MINUTE) {
      return NumberFormats.rough(seconds) + " s";
    }
    if (seconds < 2 * HOUR) {
      return NumberFormats.rough(seconds / MINUTE) + " min";
    }
    if (seconds < 2 * DAY) {
      return NumberFormats.rough(seconds / HOUR) + " h";
    }
    return seconds < 2 * YEAR
        ? NumberFormats.rough(seconds / DAY) + " days"
        : NumberFormats.rough(seconds / YEAR) + " years";
  }

  /** Gives core-hours, and a handier unit too where there is one. */
  public static String coreTime(double seconds) {
    String hours = NumberFormats.rough(seconds / HOUR) + " core-hours";
    boolean inHours = seconds >= 2 * HOUR && seconds < 2 * DAY;
    return inHours ? hours : hours + " (" + duration(seconds) + " on one core)";
  }

  public static String cores(int count) {
    return count == 1 ? "one core" : NumberFormats.grouped(count) + " cores";
  }

  /** Gives a part of a count's units: {@code 380 of 2,443 units}. */
  public static String units(long part, long whole) {
    return NumberFormats.grouped(part) + " of " + NumberFormats.grouped(whole) + " units";
  }

  /** Gives a number with its noun: {@code 1 move}, {@code 1,200 moves}. */
  public static String counted(long count, String noun) {
    return NumberFormats.grouped(count) + " " + noun + (count == 1 ? "" : "s");
  }
}
