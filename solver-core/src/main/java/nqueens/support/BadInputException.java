package nqueens.support;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/**
 * A refusal of something that the caller gave: a value, a file or a folder. Any other {@link
 * IllegalArgumentException} that reaches the command line is a fault of the program.
 *
 * <p>The message is a template with {@code %s} for each value. Users' text goes in as a value,
 * never as part of the template:
 *
 * <pre>{@code
 * throw new BadInputException("%s must be 0 or 1, not %s", new Setting("base"), base);
 * }</pre>
 */
public final class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final String template;

  /** Strings and settings only, so that Spark can send the exception. */
  @SuppressWarnings("serial")
  private final Object[] values;

  /** Makes a refusal. With no values, the template is the message as it stands. */
  public BadInputException(String template, Object... values) {
    this.template = template;
    this.values =
        Arrays.stream(values)
            .map(value -> value instanceof Setting ? value : String.valueOf(value))
            .toArray();
  }

  /** Records the failure that led to this refusal, and returns this. */
  public BadInputException causedBy(Throwable cause) {
    initCause(cause);
    return this;
  }

  /** Returns a refusal that has this one's message between two texts, with its settings kept. */
  public BadInputException within(String before, String after) {
    String inner = values.length == 0 ? template.replace("%", "%%") : template;
    Object[] all = new Object[values.length + 2];
    all[0] = before;
    System.arraycopy(values, 0, all, 1, values.length);
    all[all.length - 1] = after;
    return new BadInputException("%s" + inner + "%s", all).causedBy(this);
  }

  /** Returns the message, with each setting under the name that the caller knows it by. */
  public String message(Function<Setting, String> naming) {
    if (values.length == 0) {
      return template;
    }
    Object[] named =
        Arrays.stream(values)
            .map(value -> value instanceof Setting setting ? naming.apply(setting) : value)
            .toArray();
    return String.format(Locale.ROOT, template, named);
  }

  @Override
  public String getMessage() {
    return message(Setting::toString);
  }
}
