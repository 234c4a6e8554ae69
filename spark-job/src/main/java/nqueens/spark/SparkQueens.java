package nqueens.spark;

import java.math.BigInteger;
import nqueens.board.Board;
import nqueens.count.Count;
import nqueens.count.Runner;
import nqueens.search.Cancellation;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Counts on a Spark context of your own, which is left running. The context may use the Java
 * serialiser, or Kryo with {@link QueensRegistrator}. Its executors need the Queens jars.
 * Interrupting the calling thread cancels the count.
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
    return Count.of(board).run(runner(context)).all().orElseThrow();
  }

  /** As {@link #count}, up to the rotations and reflections that map the board to itself. */
  public static BigInteger countUnique(JavaSparkContext context, Board board) {
    return Count.of(board).withUnique().run(runner(context)).unique().orElseThrow();
  }

  private static Runner runner(JavaSparkContext context) {
    return new SparkRunner(
        Session.borrow(
            context, notice -> LOG.log(System.Logger.Level.WARNING, notice), Cancellation.NEVER));
  }
}
