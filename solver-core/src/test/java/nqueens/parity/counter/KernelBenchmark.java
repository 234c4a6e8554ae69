package nqueens.parity.counter;

import java.util.concurrent.TimeUnit;
import nqueens.board.Board;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.RowGrid;
import nqueens.search.Cancellation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One colour's whole matrix at N = 22, from lists that are ready, and from none. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgsPrepend = {
      "--add-modules=jdk.incubator.vector",
      "-Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0"
    })
public class KernelBenchmark {
  private static final Board BOARD = Board.plain(22);
  private static final long MEMORY = 1L << 30;

  @Param({"vector", "scalar"})
  public String kernel;

  /** Hits are dense in a class of 5 queens, and sparse in one of 7. */
  @Param({"5", "6", "7"})
  public int queens;

  private CellLayout layout;
  private Columns columns;
  private PairCounter prepared;

  @Setup
  public void prepare() {
    int[] sets = Lines.subsets(BOARD.size() / 2, queens).toArray();
    layout = new CellLayout(BOARD, new RowGrid(sets, sets, new int[sets.length], 0), 0);
    columns = Columns.of(sets[sets.length * 3 / 5], sets[sets.length * 4 / 5]);
    prepared = counter();
  }

  @Benchmark
  public short[] matrix() {
    return prepared.count(layout, columns, Cancellation.NEVER);
  }

  @Benchmark
  public short[] listsAndMatrix() {
    return counter().count(layout, columns, Cancellation.NEVER);
  }

  private PairCounter counter() {

    KernelChoice chosen =
        kernel.equals("scalar") ? KernelChoice.scalar(MEMORY) : KernelChoice.fastest(MEMORY);
    if (!chosen.name().startsWith(kernel)) {
      throw new IllegalStateException("The " + kernel + " kernel cannot run here");
    }
    return new PairCounter(BOARD, chosen, MEMORY);
  }
}
