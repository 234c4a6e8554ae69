package nqueens.format.reading;

import java.io.IOException;
import java.io.InputStream;
import nqueens.format.reading.Line.Kind;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text, each with its kind. A line is <i>alike</i> if it has only digits and the
 * characters of the last line that was all data. It is then data too, with no closer look, which is
 * what makes a long text quick.
 */
final class Lines implements Line.Source {
  /** These may start a comment, or make a rule. */
  private static final String NEVER_ALIKE = "/#*-=+_~";

  private static final int ASCII = 128;

  final TextInput input;
  final LineKinds kinds = new LineKinds();
  final Skipped skipped = kinds.skipped;
  private final Comments comments = new Comments();
  private boolean[] alike = alikeTo("");
  private boolean isInLine;

  Lines(InputStream in) throws IOException {
    input = new TextInput(in);
  }

  static boolean[] alikeTo(String data) {
    boolean[] characters = new boolean[ASCII];
    for (int character : (data + "0123456789 \n").chars().toArray()) {
      if (character < ASCII && NEVER_ALIKE.indexOf(character) < 0) {
        characters[character] = true;
      }
    }
    return characters;
  }

  @Override
  public @Nullable Line next() throws IOException {
    boolean isLaterPiece = isInLine;
    Line line = nextUnsorted();
    boolean isAlike = line != null && line.data().chars().allMatch(c -> c < ASCII && alike[c]);
    if (line == null || (isAlike && !LineKinds.isRule(line.text()))) {
      kinds.followsData = true;
      return line;
    }
    Line sorted = isLaterPiece ? line.with("", Prose.unwrapped(line.data())) : kinds.sort(line);
    alike = sorted.isData() && sorted.data().equals(line.data()) ? alikeTo(line.data()) : alike;
    return sorted;
  }

  @Override
  public int takeAlike(char[] into) throws IOException {
    int length = comments.isOpen() ? 0 : input.takeOnly(alike, into);
    isInLine = length == 0 ? isInLine : into[length - 1] != '\n';
    return length;
  }

  /** Returns the next line as data, for a form that can tell its own lines. */
  @Nullable Line nextUnsorted() throws IOException {
    long number = input.line;
    String piece = input.piece();
    if (piece.isEmpty() && !isInLine) {
      comments.checkClosed();
      return null;
    }
    String kept = comments.strip(piece.replace("\n", ""), number);
    while (comments.tookTheLine && !piece.isEmpty() && !piece.endsWith("\n")) {
      piece = input.piece();
    }
    isInLine = !piece.endsWith("\n") && !input.ahead(1).isEmpty();
    String text = kept.replace('\t', ' ').strip();
    // A tab at either end may mark an empty cell, and a blank at the end of a piece is a separator.
    String data = isInLine || kept.indexOf('\t') >= 0 ? kept : text;
    return new Line(number, Kind.DATA, text, data, "", isInLine);
  }
}
