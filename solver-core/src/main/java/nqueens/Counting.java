package nqueens;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.Engine;
import nqueens.count.RunSettings;
import nqueens.count.RunSettings.Counter;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.count.TimeLimit;
import nqueens.operation.CountRun;
import nqueens.operation.EngineChoice;
import nqueens.operation.Execution;
import nqueens.plan.PlanId;
import nqueens.plan.Question;
import nqueens.support.BadInputException;
import nqueens.support.Setting;
import org.jspecify.annotations.Nullable;

/**
 * A count to be run. Each setter changes this object and returns it.
 *
 * <pre>{@code
 * CountResult result =
 *     Queens.counting(22)
 *         .threads(4)
 *         .checkpoint(Path.of("q22"))
 *         .onProgress(System.err::println)
 *         .run();
 * System.out.println(result.count().orElseThrow());
 * }</pre>
 */
public final class Counting {
  private final @Nullable Board board;
  private final Execution execution = new Execution();
  private @Nullable Question question;
  private boolean unique;
  private boolean doubleCheck;
  private @Nullable Engine engine;
  private @Nullable Integer depth;
  private @Nullable Integer planVersion;
  private boolean scalarKernel;
  private @Nullable Folder checkpoint;
  private Function<Count, Optional<Folder>> cache = count -> Optional.empty();
  private Duration retryFor = Duration.ofMinutes(5);
  private @Nullable Duration timeout;
  private Clock clock = Clock.systemUTC();
  private Shard shard = Shard.WHOLE;

  /** With no board, the checkpoint says what is counted. */
  Counting(@Nullable Board board) {
    this.board = board;
  }

  /** Counts on this many threads. The default is one for each core, or as many as fit the heap. */
  public Counting threads(int threads) {
    execution.threads(threads);
    return this;
  }

  /** Has a runner run the tasks, in place of threads of this JVM. */
  public Counting runner(Runner runner) {
    execution.runner(runner);
    return this;
  }

  /** Cuts each plan into this many tasks. By default tasks are sized by their predicted cost. */
  public Counting partitions(int partitions) {
    execution.partitions(partitions);
    return this;
  }

  /** Asks for something other than the total. {@link Queens#resuming} takes the stored question. */
  public Counting asking(Question question) {
    this.question = question;
    return this;
  }

  /** Also counts up to the rotations and reflections that map the board to itself. */
  public Counting unique() {
    return unique(true);
  }

  /** As {@link #unique()}, if {@code wanted}. */
  public Counting unique(boolean wanted) {
    unique = wanted;
    return this;
  }

  /**
   * Counts a plain board by the second plan, if {@code wanted}. That costs about as much as the
   * first and shares no unit with it. {@link Queens#status} compares the two.
   */
  public Counting doubleCheck(boolean wanted) {
    doubleCheck = wanted;
    return this;
  }

  /**
   * Counts by this engine. The default is the checkpoint's, or else the one that suits the board.
   */
  public Counting engine(Engine engine) {
    this.engine = engine;
    return this;
  }

  /** Counts by backtracking, from prefixes of this length. */
  public Counting depth(int depth) {
    this.depth = depth;
    return this;
  }

  /**
   * Numbers the units as this version of the plan does, as a new shard of an older count must. The
   * default is the newest. A checkpoint that holds a count keeps its own version.
   */
  public Counting planVersion(int version) {
    planVersion = version;
    return this;
  }

  /** Keeps the parity engine from using vector instructions, if {@code wanted}. */
  public Counting scalarKernel(boolean wanted) {
    scalarKernel = wanted;
    return this;
  }

  /** Stores results in a folder as they come, and counts only what the folder lacks. */
  public Counting checkpoint(Path folder) {
    return checkpoint(Folder.of(folder));
  }

  /** As {@link #checkpoint(Path)}, for a folder on any file system. */
  public Counting checkpoint(Folder folder) {
    checkpoint = folder;
    return this;
  }

  /**
   * Lets a count with no checkpoint choose a folder once it knows its plans. It stores and resumes
   * there too, but goes on without that folder if it cannot be written.
   */
  public Counting cache(Function<Count, Optional<Folder>> chooser) {
    cache = chooser;
    return this;
  }

  /**
   * Says how long a count goes on while its checkpoint cannot be written, with its records in
   * memory. The default is five minutes. A folder that fails at the start is never tried again.
   */
  public Counting retryFor(Duration limit) {
    if (limit.isNegative()) {
      throw new BadInputException("The time to retry cannot be negative, as %s is.", limit);
    }
    retryFor = limit;
    return this;
  }

  /**
   * Has {@link #run} start no unit that would not end within this time, and cancel one that
   * overruns. Storing and stopping take a few seconds more. See {@link CountResult#timedOut}.
   */
  public Counting timeout(Duration limit) {
    if (limit.isNegative()) {
      throw new BadInputException("A timeout cannot be negative, as %s is.", limit);
    }
    timeout = limit;
    return this;
  }

  /** Measures the timeout by another clock than the system's. */
  Counting clock(Clock given) {
    clock = given;
    return this;
  }

  /** Counts only one of several parts of about equal cost, which are numbered from 1. */
  public Counting shard(int index, int parts) {
    return shard(new Shard(index, parts));
  }

  /** Counts only one shard, which may be a part of another: {@code Shard.parse("2/3:1/2")}. */
  public Counting shard(Shard part) {
    shard = part;
    return this;
  }

  /**
   * Reports progress on the calling thread: when the first task starts, as each one ends, and about
   * once a second while long ones run.
   */
  public Counting onProgress(Consumer<CountProgress> observer) {
    execution.onProgress(observer);
    return this;
  }

  /** Tells a listener of all that happens, on the calling thread. */
  public Counting listener(CountListener listener) {
    execution.listener(listener);
    return this;
  }

  /**
   * Counts. Whatever ends it early, the checkpoint keeps the tasks that had finished.
   *
   * @throws IllegalArgumentException if a setting is out of range, or the folder holds another
   *     count or only other files; nothing has been written then
   * @throws IllegalStateException if the heap is too small, stored records contradict each other, a
   *     total fails a {@link TotalCheck}, or a machine fails a self-check
   * @throws UncheckedIOException if the checkpoint cannot be read or written
   * @throws CancellationException if the calling thread is interrupted
   */
  public CountResult run() {
    TimeLimit limit = timeout == null ? TimeLimit.NONE : TimeLimit.after(timeout, clock);
    try {
      Snapshot stored = Snapshot.read(Stream.ofNullable(checkpoint).toList());
      Count count = count(stored);
      Optional<Folder> cached = checkpoint == null ? cache.apply(count) : Optional.empty();
      if (cached.isPresent()) {
        stored = Snapshot.read(List.of(cached.get()));
        count = stored.count(doubleCheck).orElse(count);
      }
      boolean withUnique = unique || (board == null && count.plans().size() > 1);
      Counter counter = scalarKernel ? Counter.SCALAR : Counter.QUICKEST;
      RunSettings settings = execution.settings(counter, !stored.folders().isEmpty(), limit);
      return new CountRun(count, withUnique, shard, stored, execution)
          .run(settings, checkpoint == null ? null : retryFor);
    } catch (IOException e) {
      throw Execution.unchecked(e);
    }
  }

  /** Returns the stored count if no setting contradicts it, and else a new one. */
  private Count count(Snapshot stored) {
    // With no board, a lone second plan is resumed.
    boolean second =
        doubleCheck
            || (board == null
                && stored.mainPlan(false).isEmpty()
                && stored.mainPlan(true).isPresent());
    Optional<PlanId> storedPlan = stored.mainPlan(second);
    Optional<PlanId> subject = storedPlan.or(() -> stored.mainPlan(!second));
    Board wanted =
        board != null ? board : subject.map(PlanId::board).orElseThrow(this::nothingToResume);
    Question asked = asked(subject, second);
    EngineChoice choice = new EngineChoice(engine, depth, planVersion, second);
    if (storedPlan
        .filter(id -> id.board().equals(wanted) && id.question() == asked && choice.allows(id))
        .isEmpty()) {
      return choice.newCount(wanted, asked);
    }
    Count resumed = stored.count(second).orElseThrow();
    int storedVersion = resumed.main().id().version();
    // The second plan has one version, which checks all the others.
    if (!second && planVersion != null && planVersion != storedVersion) {
      execution.listener().planVersionOverruled(planVersion, storedVersion);
    }
    return resumed;
  }

  private Question asked(Optional<PlanId> stored, boolean second) {
    // Whoever names only a board must never be given a part of its solutions for the total.
    Question asked =
        requireNonNullElse(
            question, board != null ? Question.TOTAL : stored.orElseThrow().question());
    if (unique && (second || asked != Question.TOTAL)) {
      throw new BadInputException(
          "%s goes with the usual count only, not with %s.",
          new Setting("unique"), second ? new Setting("double-check") : "a " + asked + " count");
    }
    return asked;
  }

  private BadInputException nothingToResume() {
    return new BadInputException(
        "N is missing, and %s holds no count to take it from.", String.valueOf(checkpoint));
  }
}
