package nqueens.format.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** What a reading left out: the first few lines in words, and how many there were. */
public final class Skipped {
  private static final int MAX_NAMED = 10;

  private final TreeMap<Long, String> named = new TreeMap<>();
  private long lines;

  /** Records that a line has this use, such as {@code is read as a title}, and holds no queen. */
  void add(long line, String use, String text) {
    lines += named.containsKey(line) ? 0 : 1;
    if (named.size() < MAX_NAMED || line < named.lastKey()) {
      named.putIfAbsent(line, "line " + line + " " + use + ": " + Line.quote(text));
    }
    if (named.size() > MAX_NAMED) {
      named.pollLastEntry();
    }
  }

  /** Returns the number of lines that were left out, whole or in part. */
  public long lines() {
    return lines;
  }

  /** Returns a remark on each of the first lines, and one on the rest. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>(named.values());
    if (lines > named.size()) {
      notes.add("text is skipped on " + (lines - named.size()) + " more of the lines");
    }
    return notes;
  }
}
