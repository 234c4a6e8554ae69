package nqueens;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import nqueens.board.Board;
import nqueens.exact.ExactSolver;
import nqueens.format.BoardReader;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Outcome;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * The instances of CSPLib prob079 and prob080 against the answers of Gent, Jefferson and
 * Nightingale (2017), from the folder that {@code -Dqueens.published} names. With {@code
 * -Dqueens.boards=all} it also takes those of n = 48 to 56, and prints the CPU time of the slowest
 * search.
 */
class PublishedBoardsTest {
  private static final String FOLDER = System.getProperty("queens.published", "");
  private static final Path DATA = Path.of(System.getProperty("queens.root")).resolve(FOLDER);
  private static final Path BOARDS = DATA.resolve("boards");
  private static final boolean ALL = "all".equals(System.getProperty("queens.boards"));

  /** Several times what the hardest instance needs. */
  private static final Budget BUDGET = Budget.UNLIMITED.withEvaluations(30_000_000);

  @BeforeEach
  void needsTheData() {
    assumeFalse(
        FOLDER.isBlank(),
        "Name the published data with -Dqueens.published=FOLDER: see docs/boards.md");
    assertThat(DATA).as("the folder that queens.published names").isDirectory();
  }

  @Test
  void theCountsThatCheckTotalsAreThePublishedOnes() throws IOException {
    List<String> ours =
        IntStream.rangeClosed(1, 27)
            .mapToObj(
                n ->
                    "%s,%s,%s,%s,%s"
                        .formatted(
                            n,
                            Published.all(n),
                            Published.unique(n),
                            Published.halfTurn(n),
                            Published.quarterTurn(n)))
            .toList();
    assertThat(Files.readAllLines(DATA.resolve("counts/known-counts.csv")).stream().skip(1))
        .containsExactlyElementsOf(ours);
    assertThat(Files.readAllLines(DATA.resolve("counts/symmetric-counts.csv")).stream().skip(1))
        .containsExactlyElementsOf(
            IntStream.rangeClosed(28, 32)
                .mapToObj(n -> n + "," + Published.halfTurn(n) + "," + Published.quarterTurn(n))
                .toList());
  }

  @Test
  void excludedDiagonals() throws IOException {
    assertThat(check("diagonals", 10, 21)).isEqualTo(6380);
  }

  @Test
  void blockedQueens() throws IOException {
    assertThat(check("blocked", 28, 28)).isEqualTo(50);
    Board json = BoardReader.read(BOARDS.resolve("blocked-28-unsat.json"));
    assertThat(ExactSolver.solve(json, BUDGET, Cancellation.NEVER).state())
        .isEqualTo(Outcome.State.IMPOSSIBLE);
    if (ALL) {
      assertThat(check("blocked", 48, 56)).isEqualTo(30);
    }
  }

  /** Returns how many instances were checked. */
  private static int check(String set, int smallest, int largest) throws IOException {
    Map<String, byte[]> files = unpack(BOARDS.resolve(set + ".tar.gz"));
    List<String[]> answers =
        new String(files.get("answers.csv"), UTF_8)
            .lines()
            .skip(1)
            .map(line -> line.split(","))
            .filter(row -> Integer.parseInt(row[1]) >= smallest)
            .filter(row -> Integer.parseInt(row[1]) <= largest)
            .toList();
    long slowest = 0;
    long total = 0;
    for (String[] row : answers) {
      OptionalInt cut =
          row.length == 4 ? OptionalInt.of(Integer.parseInt(row[2])) : OptionalInt.empty();
      Board board =
          new BoardReader(OptionalInt.of(Integer.parseInt(row[1])), cut, note -> {})
              .read(new ByteArrayInputStream(files.get(row[0])));
      long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      Outcome outcome = ExactSolver.solve(board, BUDGET, Cancellation.NEVER);
      long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
      slowest = Math.max(slowest, nanos);
      total += nanos;
      assertThat(outcome.state())
          .as(String.join(",", row))
          .isEqualTo(
              row[row.length - 1].equals("sat") ? Outcome.State.SOLVED : Outcome.State.IMPOSSIBLE);
    }
    if (ALL) {
      System.out.printf(
          "%s, n = %d..%d: %d decided in %.2f s, the slowest in %.2f s%n",
          set, smallest, largest, answers.size(), total / 1e9, slowest / 1e9);
    }
    return answers.size();
  }

  private static Map<String, byte[]> unpack(Path archive) throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    try (TarArchiveInputStream tar =
        new TarArchiveInputStream(new GZIPInputStream(Files.newInputStream(archive)))) {
      for (ArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        files.put(Path.of(entry.getName()).getFileName().toString(), tar.readAllBytes());
      }
    }
    return files;
  }
}
