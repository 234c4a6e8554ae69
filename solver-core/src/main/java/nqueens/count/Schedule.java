package nqueens.count;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Work cut into tasks, the longest first.
 *
 * <p>This is guided self-scheduling: each task takes a share of what is left, so tasks shrink
 * towards the end and the cores finish together even where predictions are poor. A task's blocks
 * are neighbours, because those share cached work.
 */
public final class Schedule extends AbstractList<Task> {
  /** Executors may join at any time, so work for a cluster is cut for at least this many cores. */
  public static final int ASSUMED_SLOTS = 4096;

  private static final int TASKS_PER_SLOT = 3;

  /** A kill loses the tasks that are running, so none should be long. */
  private static final double MAX_TASK_SECONDS = 30;

  /** A short count is cut into about this many tasks, to keep a progress bar moving. */
  private static final int PROGRESS_STEPS = 50;

  /** Bounds the driver's memory. */
  private static final int MAX_TASKS = 1 << 21;

  private record Slice(Work.Part part, int from, int to, double cost) {}

  private final List<Slice> slices = new ArrayList<>();
  private final RunSettings settings;
  private final int slots;
  private final double shortest;
  private final double longest;
  private double left;

  /** Cuts work for this many tasks at a time. Too many slots cost far less than too few. */
  public Schedule(Work work, RunSettings settings, int slots) {
    this.settings = settings;
    this.slots = slots;
    left = work.cost(settings);
    // A task costs Spark some milliseconds, and starts with cold caches.
    shortest = Math.max(clamp(left / 500, 0.05, 1), left / MAX_TASKS);
    longest = Math.max(clamp(left / PROGRESS_STEPS, 1, MAX_TASK_SECONDS), shortest);
    work.parts().forEach(this::cut);
    slices.sort(Comparator.comparingLong(this::halvings));
  }

  /** Tasks of about one length keep the plan's order, in which they share the most cached work. */
  private long halvings(Slice slice) {
    return Math.round(Math.log(longest / slice.cost()) / Math.log(2));
  }

  @Override
  public int size() {
    return slices.size();
  }

  @Override
  public Task get(int index) {
    Slice slice = slices.get(index);
    int offset = slice.from();
    List<Range> ranges =
        Range.runsOf(slice.part().blocks().get(offset, slice.to()))
            .map(run -> new Range(offset + run.from(), offset + run.to()))
            .toList();
    return new Task(slice.part().plan().id().target(), ranges);
  }

  private void cut(Work.Part part) {
    Blocks blocks = new Blocks(part.plan());
    BitSet wanted = part.blocks();
    double slowdown = Work.slowdown(part, settings);
    double partLeft = blocks.cost(wanted) * slowdown;
    int blocksLeft = wanted.cardinality();
    int partitionsLeft = settings.partitions();
    int block = wanted.nextSetBit(0);
    while (block >= 0) {
      double share =
          partitionsLeft == 0
              ? clamp(left / TASKS_PER_SLOT / slots, shortest, longest)
              : partLeft / partitionsLeft;
      int from = block;
      int last;
      double cost = 0;
      do {
        cost += blocks.cost(block) * slowdown;
        blocksLeft--;
        last = block;
        block = wanted.nextSetBit(block + 1);
      } while (block >= 0
          && blocksLeft >= partitionsLeft
          && (partitionsLeft == 1 || cost + blocks.cost(block) * slowdown / 2 < share));
      slices.add(new Slice(part, from, last + 1, cost));
      left -= cost;
      partLeft -= cost;
      partitionsLeft = Math.max(0, partitionsLeft - 1);
    }
  }

  private static double clamp(double value, double min, double max) {
    return Math.max(min, Math.min(max, value));
  }
}
