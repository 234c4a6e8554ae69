package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import nqueens.Counting;
import nqueens.Published;
import nqueens.Queens;
import nqueens.board.Board;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.Terminal;
import nqueens.count.Count;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.count.StandInPlan;
import nqueens.count.Work;
import nqueens.plan.Plan;
import nqueens.spark.Session;
import nqueens.spark.SparkRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real driver, on Spark and with a checkpoint, over the real plan of N = 28. */
class ScaleIT {
  private static final List<String> HALF_A_GIBIBYTE = List.of("-Xmx512m", "-XX:+UseG1GC");
  private static final Plan PLAN = Count.of(Board.plain(28)).main();

  @TempDir Path folder;

  @Test
  void driverStaysSmallAndTheFolderTidy() throws Exception {
    // A sixteenth in tasks of the usual size, and then the rest in large ones, to save minutes.
    for (Object[] words : new Object[][] {{"q28", "1/16", 0}, {"q28", "1/1", 5000}}) {
      Run run = Launched.java(folder, HALF_A_GIBIBYTE, ScaleIT.class, words).finish();
      assertThat(run.exitCode()).as(run.err()).isZero();
    }
    Run status = Launched.queens(folder, HALF_A_GIBIBYTE, "status", "q28", "--json").finish();
    assertThat(status.json().get("count").asLong()).isEqualTo(Published.all(28));
    assertThat(Folder.at(folder + "/q28").list()).hasSizeLessThan(200);
  }

  /**
   * Takes a folder, a shard and the partitions (0 for the usual), and counts with a counter that
   * gives each unit 8 times its number and the first the rest of the total, which passes the checks
   * on a total.
   */
  public static void main(String[] args) {
    Terminal terminal = Terminal.system();
    terminal.prepareLogging();
    Shard shard = Shard.parse(args[1]);
    Counting counting =
        Queens.counting(28).checkpoint(Path.of(args[0])).shard(shard.index(), shard.parts());
    if (!args[2].equals("0")) {
      counting.partitions(Integer.parseInt(args[2]));
    }
    Plan standIn =
        new StandInPlan(
            PLAN,
            unit -> unit > 0 ? 8 * unit : Published.all(28) - 4 * PLAN.size() * (PLAN.size() - 1));
    try (Session session = Session.start("local[2]", "scale", false, terminal::note, () -> false)) {
      Runner instant =
          (work, settings, listener) -> {
            Work same = new Work(List.of(new Work.Part(standIn, work.parts().get(0).blocks())));
            new SparkRunner(session).run(same, settings, listener);
          };
      counting.runner(instant).run();
    }
  }
}
