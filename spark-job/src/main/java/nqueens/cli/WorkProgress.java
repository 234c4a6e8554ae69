package nqueens.cli;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import nqueens.count.Blocks;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Tally;
import nqueens.count.Work;
import nqueens.plan.Target;

/** Shows the progress of a run, weighted by predicted cost, and passes its reports on. */
final class WorkProgress implements Runner.Listener, AutoCloseable {
  private final Terminal terminal;
  private final Runner.Listener next;
  private final ProgressDisplay display;
  private final Map<Target, Blocks> plans = new EnumMap<>(Target.class);
  private final Set<String> fallbacks = new HashSet<>();
  private final SortedSet<String> kernels = new TreeSet<>();
  private final double cost;
  private final long units;
  private double costDone;
  private long unitsDone;
  private boolean started;

  /** Follows the work that is {@code left} of a {@code whole}. */
  WorkProgress(Terminal terminal, String label, Work whole, Work left, Runner.Listener next) {
    this.terminal = terminal;
    this.next = next;
    left.parts().forEach(part -> plans.put(part.plan().id().target(), new Blocks(part.plan())));
    cost = whole.cost(RunSettings.DEFAULT);
    units = whole.units();
    costDone = cost - left.cost(RunSettings.DEFAULT);
    unitsDone = units - left.units();
    display = ProgressDisplay.start(terminal, label);
  }

  @Override
  public void accept(Report report) {
    start();
    next.accept(report);
    if (report.target() == Target.ALL) {
      kernels.add(report.kernel());
    }
    if (!report.fallback().isEmpty() && fallbacks.add(report.fallback())) {
      terminal.note(report.fallback());
    }
    Blocks blocks = Objects.requireNonNull(plans.get(report.target()));
    for (Tally tally : report.tallies()) {
      costDone += blocks.cost(tally.block());
      unitsDone += blocks.firstUnit(tally.block() + 1) - blocks.firstUnit(tally.block());
    }
    show();
  }

  @Override
  public void idle() {
    start();
    next.idle();
  }

  /** Returns the kernels that have counted units of the main plan in this run. */
  SortedSet<String> kernels() {
    return kernels;
  }

  @Override
  public void close() {
    display.close();
  }

  /** The pace is taken from the runner's first sign of life, so Spark's start is no part of it. */
  private void start() {
    if (!started) {
      started = true;
      show();
    }
  }

  private void show() {
    display.update(
        costDone / cost, Words.whole(unitsDone) + " of " + Words.whole(units) + " units");
  }
}
