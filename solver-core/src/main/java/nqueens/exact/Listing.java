package nqueens.exact;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.board.Symmetry;
import nqueens.format.ListWriter;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import nqueens.search.Solutions;

/**
 * The solutions of a board in lexicographic order, whole or in parts.
 *
 * @param board the board
 * @param unique whether to keep only the first of the solutions that the board's symmetries map to
 *     each other
 */
public record Listing(Board board, boolean unique) implements Serializable {
  private static final int CHARACTERISTICS = Spliterator.ORDERED | Spliterator.NONNULL;

  /** Hears how far a list has come. */
  @FunctionalInterface
  public interface Progress {
    /** Takes the solutions written so far, and the queens that the search has placed. */
    void accept(long solutions, long queens);
  }

  /** Refuses a board that is larger than {@link ExactSolver#MAX_SIZE}. */
  public Listing {
    ExactSolver.checkSize(board);
  }

  /** Returns the solutions that have the queens of a prefix, lazily. */
  Stream<Placement> solutions(List<Square> prefix, Cancellation cancellation) {
    // The stream calls the supplier only when its first element is asked for.
    return StreamSupport.stream(
        () -> search(prefix, new Meter(Budget.UNLIMITED, cancellation)), CHARACTERISTICS, false);
  }

  /** Sets the search up. Each element is searched for when it is asked for, and no sooner. */
  private Spliterator<Placement> search(List<Square> prefix, Meter meter) {
    Symmetry[] symmetries = symmetries();
    Board part = searched(symmetries).with(prefix, List.of());
    if (ExactSolver.contradiction(part, meter).isPresent()) {
      return Spliterators.spliteratorUnknownSize(Collections.emptyIterator(), CHARACTERISTICS);
    }

    Cursor cursor = Backtracking.cursor(part, meter, BestCompletion.none());
    return new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, CHARACTERISTICS) {
      @Override
      public boolean tryAdvance(Consumer<? super Placement> action) {
        Optional<Placement> solution = next(cursor, meter, symmetries);
        solution.ifPresent(action);
        return solution.isPresent();
      }
    };
  }

  /**
   * Writes the first {@code limit} solutions of a prefix, one a line, and returns their number. It
   * flushes and reports about ten times a second, so a slow search shows each line soon.
   */
  public long write(
      List<Square> prefix,
      long limit,
      OutputStream out,
      Cancellation cancellation,
      Progress progress)
      throws IOException {
    ListWriter writer = new ListWriter(out);
    var poller =
        new Cancellation() {
          final Meter meter = new Meter(Budget.UNLIMITED, this);
          long written;

          @Override
          public boolean isRequested() {
            if (writer.flushIfStale()) {
              progress.accept(written, meter.evaluations());
            }
            return cancellation.isRequested();
          }
        };
    try {
      Iterator<Placement> solutions = Spliterators.iterator(search(prefix, poller.meter));
      for (; poller.written < limit && solutions.hasNext(); poller.written++) {
        writer.write(solutions.next());
      }
    } finally {
      writer.flush();
    }
    return poller.written;
  }

  /**
   * Splits the list into about {@code count} prefixes or more, if the tree is that wide. Their
   * solutions, one prefix after the other, are the whole list.
   */
  public List<List<Square>> prefixes(int count, Cancellation cancellation) {
    return Prefixes.split(searched(symmetries()), count, PartialPlacement::firstLine, cancellation);
  }

  private Optional<Placement> next(Cursor cursor, Meter meter, Symmetry[] symmetries) {
    while (cursor.advance(meter, Long.MAX_VALUE) == Cursor.Halt.SOLUTION) {
      int[] columns = cursor.columns();
      if (isFirstOfItsClass(columns, symmetries)) {
        Placement solution = Placement.owning(columns);
        if (!Solutions.isSolution(board, solution)) {
          throw new IllegalStateException("A listed placement fails the check: " + solution);
        }
        return Optional.of(solution);
      }
    }
    return Optional.empty();
  }

  private Symmetry[] symmetries() {
    return unique ? Symmetry.of(board).toArray(Symmetry[]::new) : new Symmetry[0];
  }

  /**
   * Returns the board to search. If mirroring the columns is a symmetry, the first solution of each
   * class has its top queen in the left half, so the right half of that row is blocked.
   */
  private Board searched(Symmetry[] symmetries) {
    if (!Arrays.asList(symmetries).contains(Symmetry.MIRROR_COLUMNS)) {
      return board;
    }
    Stream<Square> rightHalf =
        IntStream.range((board.size() + 1) / 2, board.size()).mapToObj(c -> new Square(0, c));
    return board.with(List.of(), rightHalf.toList());
  }

  private static boolean isFirstOfItsClass(int[] columns, Symmetry[] symmetries) {
    int size = columns.length;
    for (Symmetry symmetry : symmetries) {
      int[] image = new int[size];
      for (int row = 0; row < size; row++) {
        image[symmetry.row(size, row, columns[row])] = symmetry.column(size, row, columns[row]);
      }
      if (Arrays.compare(image, columns) < 0) {
        return false;
      }
    }
    return true;
  }
}
