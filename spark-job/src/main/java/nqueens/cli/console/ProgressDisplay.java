package nqueens.cli.console;

import nqueens.support.HumanUnits;
import nqueens.support.NumberFormats;

/** Progress on standard error: a bar with an ETA on a terminal, an occasional line elsewhere. */
public final class ProgressDisplay implements AutoCloseable {
  private static final int BAR_WIDTH = 20;
  private static final int LINE_WIDTH = 79;
  private static final long TICK_MILLIS = 250;
  private static final double QUIET_SECONDS = 1;
  private static final double FIRST_LINE_SECONDS = 10;
  private static final double LONGEST_GAP_SECONDS = 600;

  private final Terminal terminal;
  private final String label;
  private final long startNanos = System.nanoTime();
  private final Thread ticker = new Thread(this::tick, "queens-progress");
  private double firstFraction = Double.NaN;
  private double firstSeconds;
  private double fraction = Double.NaN;
  private double finishSeconds = Double.NaN;
  private double nextLineSeconds = FIRST_LINE_SECONDS;
  private String detail = "";
  private boolean closed;

  private ProgressDisplay(Terminal terminal, String label) {
    this.terminal = terminal;
    this.label = label;
  }

  /** Starts a display, which shows nothing if the work ends within a second. */
  public static ProgressDisplay start(Terminal terminal, String label) {
    ProgressDisplay display = new ProgressDisplay(terminal, label);
    display.ticker.setDaemon(true);
    display.ticker.start();
    return display;
  }

  /** Reports the share of the work that is done. The ETA follows its rate since the first call. */
  public synchronized void update(double fraction, String detail) {
    double now = seconds();
    if (Double.isNaN(firstFraction)) {
      firstFraction = fraction;
      firstSeconds = now;
    } else if (fraction > this.fraction) {
      finishSeconds = now + (now - firstSeconds) * (1 - fraction) / (fraction - firstFraction);
    }
    this.fraction = fraction;
    this.detail = detail;
  }

  /** Reports on work whose end is unknown, with no bar and no ETA. */
  public synchronized void update(String detail) {
    this.detail = detail;
  }

  private synchronized void tick() {
    try {
      while (!closed) {
        draw(seconds());
        wait(TICK_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void draw(double now) {
    if (terminal.isInteractive() && now >= QUIET_SECONDS) {
      String line = line(now);
      terminal.showStatus(line.substring(0, Math.min(line.length(), LINE_WIDTH)));
    } else if (now >= nextLineSeconds) {
      terminal.note(line(now));
      nextLineSeconds = now + Math.min(Math.max(FIRST_LINE_SECONDS, now / 4), LONGEST_GAP_SECONDS);
    }
  }

  synchronized String line(double now) {
    StringBuilder line = new StringBuilder(label);
    if (!Double.isNaN(fraction)) {
      if (terminal.isInteractive()) {
        int filled = (int) (Math.min(1, fraction) * BAR_WIDTH);
        line.append(" [").append("=".repeat(filled)).append(" ".repeat(BAR_WIDTH - filled));
        line.append(']');
      }
      line.append(' ').append(NumberFormats.percent(fraction));
    }
    line.append(Double.isNaN(finishSeconds) ? "  " + HumanUnits.duration(now) : "");
    if (!Double.isNaN(finishSeconds)) {
      line.append("  ETA ")
          .append(HumanUnits.duration(Math.max(1, Math.rint(finishSeconds - now))));
    }
    return detail.isEmpty() ? line.toString() : line + "  " + detail;
  }

  private double seconds() {
    return (System.nanoTime() - startNanos) / 1e9;
  }

  @Override
  public synchronized void close() {
    closed = true;
    notifyAll();
    terminal.showStatus("");
  }
}
