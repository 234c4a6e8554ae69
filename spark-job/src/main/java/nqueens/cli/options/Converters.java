package nqueens.cli.options;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.support.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;

/** Reads every number and duration of the command line, with errors that give what is allowed. */
public final class Converters {
  private static final Pattern TIME_PART = Pattern.compile("(\\d*\\.?\\d+) ?(ms|s|min|m|h|$) ?");

  private Converters() {}

  /** Gives a parser, and the subcommands that it has by now, the program's way of reading words. */
  public static CommandLine applyTo(CommandLine parser) {
    return parser
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Duration.class, new Time());
  }

  /** Reads a whole number whose range depends on other arguments, so that no converter can. */
  public static int whole(String name, String text, int min, int max) {
    try {
      return (int) parseWhole(text, min, max);
    } catch (BadValue e) {
      throw e.of(name);
    }
  }

  private static long parseWhole(String text, long min, long max) {
    String range = max == Long.MAX_VALUE ? "at least " + min : "from " + min + " to " + max;
    long value;
    try {
      value = Long.parseLong(text);
    } catch (NumberFormatException e) {
      throw new BadValue("a whole number " + (max == Long.MAX_VALUE ? "of " : "") + range, text);
    }
    if (value < min || value > max) {
      throw new BadValue(range, text);
    }
    return value;
  }

  /** A converter's refusal. A converter does not know its option, so the name is added later. */
  public static final class BadValue extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private BadValue(String allowed, String text) {
      super("must be " + allowed + ", not '" + text + "'.");
    }

    /** Returns the refusal of this value for an option. */
    public BadInputException of(String name) {
      return new BadInputException("%s %s", name, String.valueOf(getMessage()));
    }
  }

  /** An {@code int} in a range. An option with a range of its own extends this. */
  public abstract static class IntRange implements ITypeConverter<Integer> {
    private final int min;
    private final int max;

    /** Allows both ends. */
    protected IntRange(int min, int max) {
      this.min = min;
      this.max = max;
    }

    @Override
    public Integer convert(String text) {
      return (int) parseWhole(text, min, max);
    }
  }

  /** An {@code int} from 1. */
  public static final class Positive extends IntRange {
    Positive() {
      super(1, Integer.MAX_VALUE);
    }
  }

  /** An {@code int} from 0. */
  public static final class NotNegative extends IntRange {
    NotNegative() {
      super(0, Integer.MAX_VALUE);
    }
  }

  /** A number of threads. */
  public static final class Threads extends IntRange {
    Threads() {
      super(1, 4096);
    }
  }

  /** A {@code long} from 1. */
  public static final class PositiveLong implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return parseWhole(text, 1, Long.MAX_VALUE);
    }
  }

  /** A {@code long} from 0. */
  public static final class NotNegativeLong implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return parseWhole(text, 0, Long.MAX_VALUE);
    }
  }

  /** A number from 0 to 1. */
  public static final class Probability implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      double value;
      try {
        value = Double.parseDouble(text);
      } catch (NumberFormatException e) {
        value = Double.NaN;
      }
      if (!(value >= 0 && value <= 1)) {
        throw new BadValue("from 0 to 1", text);
      }
      return value;
    }
  }

  /** An amount of money, in no currency. */
  public static final class Price implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      if (!text.matches("(?=.*[1-9])\\d{0,12}(\\.\\d{1,12})?")) {
        throw new BadValue("a number above 0 with no currency, such as 0.03", text);
      }
      return Double.valueOf(text);
    }
  }

  /** Seconds, or parts with units that are added up, such as {@code 90s} and {@code 3h50m}. */
  static final class Time implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      Matcher part = TIME_PART.matcher(text.toLowerCase(Locale.ROOT));
      double nanos = 0;
      // In "1h30" the 30 could be minutes or seconds, so only a lone number may lack its unit.
      while (part.lookingAt() && (part.start() == 0 || !part.group(2).isEmpty())) {
        nanos += Double.parseDouble(part.group(1)) * nanosOf(part.group(2));
        part.region(part.end(), part.regionEnd());
      }
      if (nanos == 0 || part.regionStart() < part.regionEnd()) {
        throw new BadValue("a time above 0, such as 30, 0.5, 90s, 45m or 3h50m", text);
      }
      return Duration.ofNanos((long) Math.ceil(nanos));
    }

    private static double nanosOf(String unit) {
      return switch (unit) {
        case "ms" -> 1e6;
        case "m", "min" -> 60e9;
        case "h" -> 3600e9;
        default -> 1e9;
      };
    }
  }
}
