package nqueens.spark;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import nqueens.Auditing;
import nqueens.Counting;
import nqueens.Queens;
import nqueens.board.Board;
import nqueens.checkpoint.Folder;
import nqueens.count.Runner;
import nqueens.search.Cancellation;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Counts on a Spark context of your own, which is left running. The context may use the Java
 * serialiser, or Kryo with {@link QueensRegistrator}. Its executors need the Queens jars.
 * Interrupting the calling thread cancels the count.
 *
 * <pre>{@code
 * CountResult result =
 *     SparkQueens.counting(context, 24).checkpoint(Folder.at("hdfs:///queens/q24")).run();
 * }</pre>
 */
public final class SparkQueens {
  private static final System.Logger LOG = System.getLogger(SparkQueens.class.getName());

  private SparkQueens() {}

  /**
   * Returns the number of solutions of a board of size 1 to 32.
   *
   * @throws IllegalStateException if the context uses Kryo without {@link QueensRegistrator}
   * @throws ClusterException if the job fails
   */
  public static BigInteger count(JavaSparkContext context, Board board) {
    return counting(context, board).run().count().orElseThrow();
  }

  /** As {@link #count}, up to the rotations and reflections that map the board to itself. */
  public static BigInteger countUnique(JavaSparkContext context, Board board) {
    return counting(context, board).unique().run().unique().orElseThrow();
  }

  /**
   * As {@link Queens#counting(int)}, on the context's executors. The driver keeps the checkpoint.
   */
  public static Counting counting(JavaSparkContext context, int size) {
    return counting(context, Board.plain(size));
  }

  /** As {@link Queens#counting(Board)}, on the context's executors. */
  public static Counting counting(JavaSparkContext context, Board board) {
    return Queens.counting(board).runner(runner(context, "queens count"));
  }

  /** As {@link Queens#resuming(Folder)}, on the context's executors. */
  public static Counting resuming(JavaSparkContext context, Folder checkpoint) {
    return Queens.resuming(checkpoint).runner(runner(context, "queens count"));
  }

  /** As {@link Queens#auditing(List)}, on the context's executors. */
  public static Auditing auditing(JavaSparkContext context, List<Folder> checkpoints) {
    return Queens.auditing(checkpoints).runner(runner(context, "queens audit"));
  }

  private static Runner runner(JavaSparkContext context, String command) {
    Consumer<String> notices = notice -> LOG.log(System.Logger.Level.WARNING, notice);
    Session session = Session.borrow(context, command, notices, Cancellation.NEVER);
    return (work, settings, listener) ->
        new SparkRunner(session.named(command + " " + work.board().size()))
            .run(work, settings, listener);
  }
}
