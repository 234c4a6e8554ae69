package nqueens.board;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqueens.board.Fitness.Attack;
import org.jspecify.annotations.Nullable;

/**
 * Queens as someone wrote them down. Unlike a {@link Placement}, there may be too few or too many,
 * or several on one row.
 */
public final class Arrangement {
  private final int size;
  private final @Nullable Placement placement;

  /** The queens in reading order, where they are not a placement. */
  private final List<Square> loose;

  private Arrangement(int size, @Nullable Placement placement, List<Square> loose) {
    this.size = size;
    this.placement = placement;
    this.loose = loose;
  }

  /** Returns the arrangement with one queen on each row. */
  public static Arrangement of(Placement placement) {
    return new Arrangement(placement.size(), placement, List.of());
  }

  /** Returns the arrangement with a queen on each of these squares, which must be on the board. */
  public static Arrangement of(int size, Collection<Square> queens) {
    List<Square> sorted =
        new Board(size, List.copyOf(queens), List.of(), List.of(), List.of()).queens();
    if (sorted.size() == size && sorted.stream().mapToInt(Square::row).distinct().count() == size) {
      return of(Placement.owning(sorted.stream().mapToInt(Square::column).toArray()));
    }
    return new Arrangement(size, null, sorted);
  }

  /** Returns the size of the board. */
  public int size() {
    return size;
  }

  /** Returns the number of queens. */
  public int queens() {
    return placement == null ? loose.size() : size;
  }

  /** Returns the placement, if each row has one queen. */
  public Optional<Placement> placement() {
    return Optional.ofNullable(placement);
  }

  /** Returns the number of unordered pairs of queens that attack each other. */
  public long attackingPairs() {
    if (placement != null) {
      return Fitness.attackingPairs(placement);
    }
    Map<Long, Integer> queensByLine = new HashMap<>();
    long pairs = 0;
    for (Square queen : loose) {
      for (long line : queen.lines()) {
        pairs += queensByLine.merge(line, 1, Integer::sum) - 1;
      }
    }
    return pairs;
  }

  /** Returns the first attacking pairs in reading order, at most {@code limit}. */
  public List<Attack> attacks(int limit) {
    return finder().firstPairs(limit);
  }

  /** Returns the attacking pairs that have no queen between them: under four for each queen. */
  public List<Attack> adjacentAttacks() {
    return finder().adjacentPairs();
  }

  private AttackFinder finder() {
    return placement == null
        ? new AttackFinder(size, queens(), at -> loose.get(at).row(), at -> loose.get(at).column())
        : new AttackFinder(size, size, row -> row, placement::column);
  }
}
