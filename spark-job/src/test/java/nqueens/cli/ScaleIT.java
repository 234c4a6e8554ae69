package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import nqueens.Counting;
import nqueens.Queens;
import nqueens.board.Board;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.Terminal;
import nqueens.count.Count;
import nqueens.count.Report;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.count.StandInPlan;
import nqueens.count.Work;
import nqueens.plan.Plan;
import nqueens.spark.Session;
import nqueens.spark.SparkRunner;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real driver, on Spark and with a checkpoint, over the real plans of the largest boards. */
class ScaleIT {
  private static final List<String> DEFAULT_DRIVER = List.of("-Xmx1g", "-XX:+UseG1GC");
  private static final int HOSTS = 300;
  private static final int EXECUTORS_PER_HOST = 4;

  /** Any multiple of 8 passes the checks on these boards' totals. */
  private static final long VALUE = 1L << 45;

  @TempDir Path folder;

  @Test
  void twentyNineFitsTheDefaultDriver() throws Exception {
    countAndRead(29, "1/64");
  }

  @Test
  @Tag("matrix")
  void thirtyFitsTheDefaultDriver() throws Exception {
    countAndRead(30, "1/256");
  }

  /** A shard in tasks of the usual size, and then the rest in large ones, to save minutes. */
  private void countAndRead(int n, String shard) throws Exception {
    for (Object[] words : new Object[][] {{n, "q", shard, 0}, {n, "q", "1/1", 2000}}) {
      Run run = Launched.java(folder, DEFAULT_DRIVER, ScaleIT.class, words).finish();
      assertThat(run.exitCode()).as(run.err()).isZero();
    }
    Run status = Launched.queens(folder, DEFAULT_DRIVER, "status", "q", "--json").finish();
    long units = Count.of(Board.plain(n)).main().size();
    assertThat(status.json().get("count").asText())
        .isEqualTo(BigInteger.valueOf(units).multiply(BigInteger.valueOf(VALUE)).toString());
    assertThat(Folder.at(folder + "/q").list()).hasSizeLessThan(40 + (int) units / 4096);
  }

  /**
   * Takes N, a folder, a shard, the partitions (0 for the usual) and, for the second plan, any
   * fifth word. Its counter takes no time, and its results seem to come from many machines.
   */
  public static void main(String[] args) {
    Terminal terminal = Terminal.system();
    terminal.prepareLogging();
    Counting counting =
        Queens.counting(Integer.parseInt(args[0]))
            .checkpoint(Path.of(args[1]))
            .shard(Shard.parse(args[2]))
            .doubleCheck(args.length > 4);
    if (!args[3].equals("0")) {
      counting.partitions(Integer.parseInt(args[3]));
    }
    try (Session session = Session.start("local[2]", "scale", false, terminal::note, () -> false)) {
      Runner instant =
          (work, settings, listener) -> {
            Work.Part part = work.parts().get(0);
            Plan standIn = new StandInPlan(part.plan(), unit -> VALUE);
            new SparkRunner(session)
                .run(Work.of(standIn, part.blocks()), settings, scattered(listener));
          };
      counting.runner(instant).run();
    }
  }

  private static Runner.Listener scattered(Runner.Listener listener) {
    SplittableRandom random = new SplittableRandom(1);
    return report ->
        report
            .tallies()
            .forEach(
                tally -> {
                  int executor = random.nextInt(HOSTS * EXECUTORS_PER_HOST);
                  String host = "node-" + executor / EXECUTORS_PER_HOST;
                  listener.accept(
                      new Report(
                          report.target(),
                          List.of(tally),
                          report.kernel(),
                          "",
                          host,
                          "" + executor));
                });
  }
}
