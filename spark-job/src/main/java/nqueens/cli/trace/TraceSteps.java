package nqueens.cli.trace;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import nqueens.cli.console.Json;
import nqueens.search.SearchEvent;
import nqueens.search.SearchListener;
import nqueens.search.SearchStep;
import nqueens.support.NumberFormats;
import org.jspecify.annotations.Nullable;

/** The steps of a trace in their written form, up to its limits. */
final class TraceSteps implements SearchListener {
  private static final int MAX_STEPS = 100_000;
  private static final int MAX_MEBIBYTES = 16;

  private final Narrator narrator;
  private final TraceFormat format;
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();

  /** Held back, because the last step also says how the search ended. */
  private @Nullable TraceStep latest;

  private Consumer<SearchStep> observer = step -> {};
  private int count;
  private String cutNotice = "";

  TraceSteps(Narrator narrator, TraceFormat format) {
    this.narrator = narrator;
    this.format = format;
  }

  /** Names who is told of the search's own steps, which a trace does not show. */
  void passStepsTo(Consumer<SearchStep> other) {
    observer = other;
  }

  @Override
  public void onStep(SearchStep step) {
    observer.accept(step);
  }

  @Override
  public boolean wantsEvents() {
    return cutNotice.isEmpty();
  }

  @Override
  public void onEvent(SearchEvent event) {
    if (count < MAX_STEPS && written.size() < MAX_MEBIBYTES << 20) {
      add(narrator.describe(event));
      return;
    }
    String limit = count < MAX_STEPS ? "of " + MAX_MEBIBYTES + " MiB" : "on steps";
    cutNotice =
        "The trace was cut after step %s, at its limit %s. The search went on."
            .formatted(NumberFormats.grouped(count), limit);
    add(new TraceStep("cut", cutNotice, new Json()));
  }

  /** Says that the trace was cut, and where. It is empty if it was not. */
  String cutNotice() {
    return cutNotice;
  }

  /** Returns what the last step says. */
  String lastText() {
    return latest == null ? "" : latest.text();
  }

  /** Returns all the steps, with the fields of the ending on the last. Call it once. */
  byte[] finish(Json ending) {
    if (latest == null) {
      add(new TraceStep("none", "The search ended before its first step.", new Json()));
    }
    writeLatest(ending);
    return written.toByteArray();
  }

  private void add(TraceStep step) {
    writeLatest(new Json());
    latest = step;
    count++;
  }

  private void writeLatest(Json ending) {
    try {
      if (latest != null) {
        format.write(count, latest, ending, written);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
