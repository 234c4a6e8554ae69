package nqueens.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import nqueens.board.Board;
import nqueens.format.reading.BoardForm;
import nqueens.format.reading.BoardReading;

/**
 * Reads a board from CSPLib, ASP, MiniZinc or PyCSP3 data, a grid or a list of squares, told apart
 * by content. Bad input, and text that can be read in two ways, is an {@link
 * IllegalArgumentException} that gives the line and the cause.
 *
 * <pre>{@code
 * Path file = Files.createTempFile("board", ".param");
 * Files.writeString(file, "letting n = 8\nletting blocks = [[1, 5], [2, 1]]");
 * Board board = BoardReader.read(file); // N = 8, with two blocked squares
 * }</pre>
 */
public final class BoardReader {
  private final BoardReading reading;
  private final Consumer<String> notes;

  /**
   * Makes a reader.
   *
   * @param size the N that the file must have
   * @param firstDiagonals how many of the file's barred diagonals to keep
   * @param notes is told of what was skipped, and of the form where that is not plain to see
   */
  public BoardReader(OptionalInt size, OptionalInt firstDiagonals, Consumer<String> notes) {
    this(new BoardReading(size, firstDiagonals, Optional.empty()), notes);
  }

  private BoardReader(BoardReading reading, Consumer<String> notes) {
    this.reading = reading;
    this.notes = notes;
  }

  /**
   * Returns a reader that tries only the form of this name, such as {@code star-free}.
   *
   * @throws IllegalArgumentException if there is none; it lists the names
   */
  public BoardReader withFormat(String name) {
    return new BoardReader(
        new BoardReading(
            reading.size(), reading.firstDiagonals(), Optional.of(BoardForm.named(name))),
        notes);
  }

  /** Reads the whole board in a file. */
  public static Board read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new BoardReader(OptionalInt.empty(), OptionalInt.empty(), note -> {}).read(in);
    }
  }

  /** Reads a board, and leaves the stream open. */
  public Board read(InputStream in) throws IOException {
    return reading.read(in, notes);
  }
}
