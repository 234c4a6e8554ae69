package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nqueens.board.RandomBoards;
import nqueens.search.Outcome.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Listing and the exact search through a real spark-submit, with executors in other JVMs. */
class ExactIT {
  @TempDir Path folder;

  @Test
  void executorsWriteThePartsUnderARelativePath() throws Exception {
    Run run = submit("list", 11, "--unique", "--output", "parts");
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(ListCommandTest.joined(folder.resolve("parts")))
        .isEqualTo(Run.queens("list", 11, "--unique").out());
  }

  @Test
  void executorsFindASolution() throws Exception {
    Path board = ConstrainedBoardsTest.write(folder, RandomBoards.hard(State.SOLVED));
    Run run = submit("solve", "--board", board);
    assertThat(Run.withInput(run.out(), "verify", "-", "--board", board).out())
        .as(run.err())
        .startsWith("valid");
  }

  private Run submit(Object... args) throws Exception {
    List<String> options = new ArrayList<>(LoopbackCluster.QUICK_START);
    options.add("--master=local-cluster[2,1,1024]");
    return LoopbackCluster.sparkSubmit(folder, options, args).finish();
  }
}
