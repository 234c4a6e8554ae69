package nqueens.cli.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import nqueens.board.Arrangement;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Fitness.Attack;
import nqueens.board.Square;
import nqueens.cli.console.Json;
import nqueens.cli.console.Terminal;
import nqueens.search.Solutions;

/** What {@code verify} finds in one arrangement. */
record Verdict(Board board, Arrangement arrangement, long attackingPairs, List<String> broken) {
  private static final int SHOWN = 30;

  static Verdict of(Board board, Arrangement arrangement) {
    List<String> broken;
    if (arrangement.queens() != board.size()) {
      broken = List.of("the board needs " + board.size() + " queens, not " + arrangement.queens());
    } else {
      broken =
          arrangement
              .placement()
              .map(placement -> Solutions.brokenConstraints(board, placement, SHOWN))
              .orElse(List.of("not every row has a queen"));
    }
    return new Verdict(board, arrangement, arrangement.attackingPairs(), broken);
  }

  boolean isValid() {
    return attackingPairs == 0 && broken.isEmpty();
  }

  /** Scores as {@link Fitness} does. A missing or extra queen adds nothing, so it never helps. */
  long fitness() {
    int counted = Math.min(arrangement.queens(), board.size());
    return Math.max(0, Fitness.optimum(counted) - 2 * attackingPairs);
  }

  void print(Terminal terminal) throws IOException {
    List<String> lines = new ArrayList<>();
    lines.add(
        "N = %s, fitness %s of %s, %s attacking %s"
            .formatted(
                board.size(),
                fitness(),
                Fitness.optimum(board.size()),
                attackingPairs,
                attackingPairs == 1 ? "pair" : "pairs"));
    attacks().forEach(attack -> lines.add(attack.toString()));
    if (attackingPairs > SHOWN) {
      lines.add("and " + (attackingPairs - SHOWN) + " more");
    }
    lines.addAll(broken);
    terminal.println(String.join("\n", lines));
  }

  Json json() {
    return new Json()
        .put("n", board.size())
        .put("valid", isValid())
        .put("fitness", fitness())
        .put("attackingPairs", attackingPairs)
        .put(
            "attacks",
            attacks().stream().map(a -> List.of(pair(a.first()), pair(a.second()))).toList())
        .put("brokenConstraints", broken);
  }

  private List<Attack> attacks() {
    return attackingPairs == 0 ? List.of() : arrangement.attacks(SHOWN);
  }

  private static List<Integer> pair(Square square) {
    return List.of(square.row() + 1, square.column() + 1);
  }
}
