package nqueens.cli.verify;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import nqueens.Queens;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.cli.console.Json;

/** What {@code verify --distinct} finds in a list: its repeats, and whether it is complete. */
final class WholeList {
  private static final int MAX_PLAIN_SIZE = 18;
  private static final int MAX_CONSTRAINED_SIZE = 32;
  private static final Duration COUNTING_TIME = Duration.ofSeconds(5);

  private final Map<Integer, Board> boards = new TreeMap<>();
  private final Map<Integer, SeenPlacements> seen = new TreeMap<>();
  private long distinctSolutions;
  private long repeats;
  private long firstRepeat;
  private long firstRepeated;

  void add(Verdict verdict, long number) {
    Board board = verdict.board();
    boards.put(board.size(), board);
    Optional<Placement> placement = verdict.arrangement().placement();
    if (placement.isEmpty() || placement.get().size() != board.size()) {
      return;
    }
    long earlier =
        seen.computeIfAbsent(board.size(), SeenPlacements::new).add(placement.get(), number);
    if (earlier == SeenPlacements.NEW) {
      distinctSolutions += verdict.isValid() ? 1 : 0;
    } else if (repeats++ == 0) {
      firstRepeat = number;
      firstRepeated = earlier;
    }
  }

  long repeats() {
    return repeats;
  }

  /** Counts the board if that is quick, and returns the lines to print. */
  List<String> describe() {
    String repeated =
        repeats == 0
            ? "no placement is repeated"
            : "%s %s. The first is number %s, which repeats number %s"
                .formatted(
                    repeats, repeats == 1 ? "repeat" : "repeats", firstRepeat, firstRepeated);
    String whose = boards.size() > 1 ? "boards'" : "board's";
    String completeness =
        countSolutions()
            .map(
                all ->
                    "%s: the list has %s of the %s %s solutions"
                        .formatted(
                            isAll(all) ? "complete" : "incomplete", distinctSolutions, whose, all))
            .orElse("not checked for completeness: counting this board is not quick");
    return List.of(repeated, completeness);
  }

  /** Counts the board if that is quick, and adds the fields. */
  void addTo(Json json) {
    Optional<BigInteger> all = countSolutions();
    json.put("repeats", repeats)
        .put("firstRepeat", repeats == 0 ? null : List.of(firstRepeated, firstRepeat))
        .put("distinctSolutions", distinctSolutions)
        .put("boardSolutions", all)
        .put("complete", all.map(this::isAll));
  }

  private boolean isAll(BigInteger solutions) {
    return solutions.equals(BigInteger.valueOf(distinctSolutions));
  }

  /** A list of several sizes is complete if it has all the solutions of each. */
  private Optional<BigInteger> countSolutions() {
    Optional<BigInteger> all = Optional.of(BigInteger.ZERO);
    for (Board board : boards.values()) {
      all = all.flatMap(sum -> countSolutions(board).map(sum::add));
    }
    return all;
  }

  private static Optional<BigInteger> countSolutions(Board board) {
    if (board.size() > (board.isPlain() ? MAX_PLAIN_SIZE : MAX_CONSTRAINED_SIZE)) {
      return Optional.empty();
    }
    // The vector kernel would spend the time on warming up.
    return Queens.counting(board).scalarKernel(true).timeout(COUNTING_TIME).run().count();
  }
}
