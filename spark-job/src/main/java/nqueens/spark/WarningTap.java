package nqueens.spark;

import java.util.function.Consumer;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.core.filter.AbstractFilter;

/**
 * Hears the exceptions that one of Spark's loggers warns of, and leaves what is printed as it was.
 */
final class WarningTap extends AbstractFilter {
  private final Level printed;
  private final Consumer<Throwable> listener;

  private WarningTap(Level printed, Consumer<Throwable> listener) {
    this.printed = printed;
    this.listener = listener;
  }

  static void attach(String loggerName, Consumer<Throwable> listener) {
    Logger logger = (Logger) LogManager.getLogger(loggerName);
    WarningTap tap = new WarningTap(logger.getLevel(), listener);
    if (!logger.isWarnEnabled()) {
      Configurator.setLevel(loggerName, Level.WARN);
    }
    logger.addFilter(tap);
  }

  @Override
  public Result filter(LogEvent event) {
    if (event.getThrown() != null) {
      listener.accept(event.getThrown());
    }
    return event.getLevel().isMoreSpecificThan(printed) ? Result.NEUTRAL : Result.DENY;
  }
}
