package nqueens.cli;

import java.io.IOException;
import nqueens.board.Board;
import nqueens.genetic.IslandModel;
import nqueens.search.Budget;
import nqueens.search.RandomMethod;
import nqueens.search.SearchResult;
import nqueens.search.Seeds;

/** The part of {@code solve} that runs a random method. */
record RandomSearch(Terminal terminal, MasterOption master, RunOptions options, Budget budget) {
  private static final long MEBIBYTE = 1 << 20;

  /** What the JVM and the program need beside the search. */
  private static final long OVERHEAD_MEBIBYTES = 16;

  SolveAnswer run(Board board, SolveMethod kind, RandomMethod method) throws IOException {
    method.checkHonours(board);
    checkMemory(board.size(), kind, method);
    // The boards with no solution are refuted at once, with no islands.
    if (method instanceof IslandModel model && board.size() > 3) {
      return new IslandSearch(this, model, board).run(kind);
    }
    long seed = options.seed().orElseGet(Seeds::fresh);
    try (SearchLog log = openLog(board, kind, false, seed)) {
      long start = System.nanoTime();
      SearchResult result = method.run(board, seed, budget, log, terminal.cancellation());
      double seconds = (System.nanoTime() - start) / 1e9;
      SolveAnswer.Chance chance = new SolveAnswer.Chance(seed, result.last().number(), null);
      return new SolveAnswer(board, kind, result.outcome(), seconds, chance);
    }
  }

  /** Prints the seed before the search, so that even a run that is killed can be repeated. */
  SearchLog openLog(Board board, SolveMethod kind, boolean byEpoch, long seed) throws IOException {
    SearchLog log = new SearchLog(terminal, options, board.size(), kind, byEpoch);
    terminal.note("Seed " + seed + ".");
    return log;
  }

  private static void checkMemory(int size, SolveMethod kind, RandomMethod method) {
    long needed = method.memoryBytes(size) / MEBIBYTE + OVERHEAD_MEBIBYTES;
    long heap = Runtime.getRuntime().maxMemory() / MEBIBYTE;
    if (needed > heap) {
      // Some collectors keep back a part of -Xmx.
      long advice = needed + needed / 8;
      throw new IllegalArgumentException(
          ("N = %s needs about %s MiB with %s, and the heap has %s MiB."
                  + " Give it more with JAVA_OPTS=-Xmx%sm or --driver-memory %sm.")
              .formatted(size, needed, kind, heap, advice, advice));
    }
  }
}
