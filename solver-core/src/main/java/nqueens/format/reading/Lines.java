package nqueens.format.reading;

import java.io.IOException;
import java.io.InputStream;
import nqueens.format.reading.Line.Kind;
import org.jspecify.annotations.Nullable;

/** The lines of a text, each with its kind. This is the one place that tells titles from data. */
public final class Lines implements Source<Line> {
  private final TextInput input;
  private final Comments comments = new Comments();
  private final LineKinds kinds = new LineKinds();
  private final Skipped skipped = new Skipped();
  private boolean isInLine;
  private boolean hasSeenData;
  private long unsortedLines;
  private long lastLine;
  private boolean isLastWhole;

  /** Reads a stream, which stays the caller's to close. */
  public Lines(InputStream in) throws IOException {
    input = new TextInput(in);
  }

  @Override
  public @Nullable Line next() throws IOException {
    boolean isLaterPiece = isInLine;
    Line line = nextUnsorted();
    if (line == null) {
      return null;
    }
    if (isLaterPiece) {
      return input.tookOnlyNumbers() ? line : LineKinds.continuation(line);
    }
    return sort(line);
  }

  /** Returns the next line as data, for a form that can tell most of its own lines quickly. */
  public @Nullable Line nextUnsorted() throws IOException {
    if (input.peek() == TextInput.END && !isInLine) {
      comments.checkClosed();
      return null;
    }
    long number = input.line();
    String text = input.piece();
    if (!input.tookOnlyNumbers() || comments.isOpen()) {
      text = comments.strip(text, number);
      if (comments.tookTheLine()) {
        input.skipToLineEnd();
      }
    }
    isLastWhole = !isInLine;
    lastLine = number;
    isInLine = input.peek() != '\n' && input.peek() != TextInput.END;
    if (!isInLine) {
      input.next();
    }
    Line line = Line.of(number, Kind.DATA, text.strip(), isInLine);
    unsortedLines += line.text().isEmpty() ? 0 : 1;
    return line;
  }

  /** Gives a line its kind, and records what is skipped of it. */
  public Line sort(Line unsorted) {
    // A line that was taken unsorted was data.
    hasSeenData |= unsortedLines > 1;
    unsortedLines = 0;
    Line line = kinds.classify(unsorted);
    note(line);
    return line;
  }

  /** Tells whether the next line follows this one directly, and starts outside any comment. */
  boolean hasJustEnded(Line line) {
    return line.number() == lastLine
        && input.line() == lastLine + 1
        && isLastWhole
        && !comments.isOpen();
  }

  /** Returns the prose, labels and remarks so far. */
  public Skipped skipped() {
    return skipped;
  }

  /** Returns the rest of the text, for a form that is not made of lines. */
  public TextInput rest() {
    return input;
  }

  private void note(Line line) {
    if (line.kind() == Kind.PROSE) {
      skipped.add(line.number(), hasSeenData ? "is skipped" : "is read as a title", line.text());
    } else if (!line.label().isEmpty()) {
      skipped.add(line.number(), "has a label", line.label());
    } else if (line.data().length() < line.text().length() && line.text().startsWith(line.data())) {
      skipped.add(line.number(), "has a remark", line.text().substring(line.data().length()));
    }
    hasSeenData |= line.isData();
  }
}
