package nqueens.format.reading;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lines that differ from the last one only in their numbers. They mean what it meant, so
 * the bulk of a long text needs no sorting, no tokens and no object for each line.
 */
public final class AlikeLines {
  private static final int MAX_LENGTH = 2000;
  private static final int MAX_DIGITS = 9;
  private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d++");

  private final TextInput input;
  private final Group model;

  /** What stands before each number, and last what stands after them all. */
  private final char[][] between;

  private final boolean isReversed;
  private final int[] values;

  private AlikeLines(TextInput input, Group model, boolean isReversed) {
    this.input = input;
    this.model = model;
    this.isReversed = isReversed;
    String[] parts = NUMBER.split(model.line().text().replaceAll(" +", " "), -1);
    between = Stream.of(parts).map(String::toCharArray).toArray(char[][]::new);
    values = new int[model.size()];
  }

  /** Returns a reader if the group is all of the line that was read last, or else null. */
  public static @Nullable AlikeLines after(Group group, Lines lines) {
    Line line = group.line();
    String text = line.text();
    if (!lines.hasJustEnded(line)
        || group.gap() != Gap.LINE
        || text.length() > MAX_LENGTH / 2
        || !text.equals(line.data())
        || !Prose.areBracketsBalanced(text)) {
      return null;
    }
    List<String> written = NUMBER.matcher(text).results().map(found -> found.group()).toList();
    List<String> read =
        IntStream.range(0, group.size()).mapToObj(i -> "" + group.numbers().get(i)).toList();
    // A table may have the column first, which two equal numbers would not show.
    boolean isReversed = read.size() == 2 && written.equals(List.of(read.get(1), read.get(0)));
    return isReversed == written.equals(read)
        ? null
        : new AlikeLines(lines.rest(), group, isReversed);
  }

  /** Takes the next line if it is alike, and tells whether it was. */
  public boolean next() throws IOException {
    int end = input.available(MAX_LENGTH);
    int at = afterBlanks(0, end);
    for (int index = 0; index < values.length; index++) {
      int start = after(between[index], at, end);
      int value = 0;
      for (at = start; at < end && Tokens.isDigit(input.at(at)); at++) {
        value = 10 * value + input.at(at) - '0';
      }
      if (at == start || at - start > MAX_DIGITS) {
        return false;
      }
      values[isReversed ? 1 - index : index] = value;
    }
    at = afterBlanks(after(between[values.length], at, end), end);
    if (at == end || input.at(at) != '\n') {
      return false;
    }
    input.skipLine(at + 1);
    return true;
  }

  /** Adds the numbers of the line that was taken last. */
  public void addTo(Numbers numbers) {
    for (int value : values) {
      numbers.add(value, input.line() - 1);
    }
  }

  /** Returns the line that was taken last. */
  public Group group() {
    Numbers numbers = new Numbers(values.length);
    addTo(numbers);
    Line line = Line.of(input.line() - 1, Line.Kind.DATA, "", false);
    return new Group(numbers, model.style(), line, Gap.LINE, model.closed(), null);
  }

  /** Returns the index after a text, or the end if the text is not there. */
  private int after(char[] text, int start, int end) {
    int at = start;
    for (char character : text) {
      if (at == end || input.at(at) != character) {
        return end;
      }
      at = character == ' ' ? afterBlanks(at, end) : at + 1;
    }
    return at;
  }

  private int afterBlanks(int start, int end) {
    int at = start;
    while (at < end && input.at(at) == ' ') {
      at++;
    }
    return at;
  }
}
