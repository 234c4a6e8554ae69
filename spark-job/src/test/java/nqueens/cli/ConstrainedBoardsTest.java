package nqueens.cli;

import static java.util.stream.Collectors.joining;
import static nqueens.cli.Run.queens;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.NaiveSolver;
import nqueens.board.RandomBoards;
import nqueens.board.Square;
import nqueens.cli.console.ExitCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Board files and typed squares, through every command. */
class ConstrainedBoardsTest {
  @TempDir Path folder;

  @Test
  void naucksPuzzleHasTwoCompletions() {
    assertThat(queens("count", 8, "--queen", "b4", "--queen", "d5").out()).isEqualTo("2\n");
  }

  @Test
  void everyCommandAndEngineAgreesWithTheNaiveSolver() throws IOException {
    Random random = new Random(9);
    for (int trial = 0; trial < 80; trial++) {
      Board board = RandomBoards.next(random, 1 + trial % 10);
      Path file = write(folder, board);
      int solutions = NaiveSolver.solutions(board).size();
      long unique = queens("list", "--board", file, "--unique").out().lines().count();
      for (String engine : List.of("parity", "backtrack")) {
        JsonNode count =
            queens("count", "--board", file, "--engine", engine, "--unique", "--json").json();
        assertThat(count.get("count").asLong()).as("%s %s", engine, board).isEqualTo(solutions);
        assertThat(count.get("unique").asLong()).as("%s %s", engine, board).isEqualTo(unique);
      }
      assertThat(queens("list", "--board", file).out().lines()).hasSize(solutions);
      Run solved = queens("solve", "--board", file);
      assertThat(solved.exitCode()).isEqualTo(solutions > 0 ? ExitCode.OK : ExitCode.NO);
      if (solutions > 0) {
        assertThat(Run.withInput(solved.out(), "verify", "-", "--board", file).exitCode()).isZero();
      }
    }
  }

  @Test
  void bothEnginesTakeLargeBoards() throws IOException {
    for (int n : new int[] {20, 25, 31, 32}) {
      Board board = RandomBoards.nearlySolved(new Random(n), n, 12);
      String expected = NaiveSolver.solutions(board).size() + "\n";
      for (String engine : List.of("parity", "backtrack")) {
        Run run =
            queens(
                "count", "--board", write(folder, board), "--engine", engine, "--master", "none");
        assertThat(run.out()).as("%s %s %s", engine, n, run.err()).isEqualTo(expected);
      }
    }
  }

  @Test
  void aCheckpointBelongsToItsBoard() {
    Path checkpoint = folder.resolve("checkpoint");
    for (String shard : List.of("1/2", "2/2")) {
      queens("count", 10, "--block", "b1", "--checkpoint", checkpoint, "--shard", shard);
    }
    Board board = Board.plain(10).with(List.of(), List.of(new Square(0, 1)));
    assertThat(queens("status", checkpoint, "--json").json().get("count").asInt())
        .isEqualTo(NaiveSolver.solutions(board).size());
    assertThat(queens("count", 10, "--block", "c1", "--checkpoint", checkpoint).exitCode())
        .isEqualTo(ExitCode.BAD_INPUT);
  }

  @Test
  void badSquaresAndSizesAreRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("board"), "\nn = 33;");
    Stream.of(
            List.of("list 8 --queen i1", "--queen i1 is off the board"),
            List.of("list 8 --block 0,1", "--block 0,1 is off the board"),
            List.of("list 8 --queen 42", "'42' is not a square"),
            List.of("list --queen b4", "N is missing"),
            List.of("list 8 --first-diagonals 1", "needs --board"),
            List.of("list 8 --board FILE", "line 2: the file has N = 33, but 8 was given"),
            List.of("count --board FILE", "from 1 to 32, but --board has N = 33"))
        .forEach(
            example -> {
              Stream<String> words = Stream.of(example.get(0).split(" "));
              Run run = queens(words.map(word -> word.equals("FILE") ? file : word).toArray());
              assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
              assertThat(run.err()).contains(example.get(1));
            });
  }

  /** Writes a board in the CSPLib style, which can hold every kind of constraint. */
  static Path write(Path folder, Board board) throws IOException {
    String diagonals =
        Stream.concat(
                board.barredSums().stream().map(sum -> "[" + sum + ",1]"),
                board.barredDifferences().stream().map(difference -> "[" + difference + ",0]"))
            .collect(joining(","));
    return Files.writeString(
        Files.createTempFile(folder, "board", ".param"),
        "n = %s\ninit = [%s]\nblocks = [%s]\ndiags = [%s]\n"
            .formatted(
                board.size(), pairs(board.queens(), 0), pairs(board.blocked(), 1), diagonals));
  }

  private static String pairs(List<Square> squares, int base) {
    return squares.stream()
        .map(square -> "[" + (square.row() + base) + "," + (square.column() + base) + "]")
        .collect(joining(","));
  }
}
