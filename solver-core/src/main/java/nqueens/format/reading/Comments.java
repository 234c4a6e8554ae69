package nqueens.format.reading;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes the comments of any of the formats from line after line. */
final class Comments {
  /**
   * Where a comment may start. A Markdown fence counts as one. A spreadsheet's error such as #N/A,
   * a number such as {@code Solution #1}, and a percentage such as {@code [100%]} do not.
   */
  private static final Pattern START =
      Pattern.compile(
          "/\\*|%\\*|//|\\$|```|%(?<!(?:^|[\\[(] ?)\\d{1,3}(?:\\.\\d{1,3})?%)"
              + "|#(?!N/A|[A-Z/0]{1,9}[!?]|\\d{1,9}[:.)] *[\\[({\\d]|(?<=\\p{L}{2} ?#)\\d)");

  /** Words before a slash and a star make it part of a path. */
  private static final Pattern IN_PATH = Pattern.compile("[\\p{L}.]/\\*");

  /** What ends the open block comment, or nothing. */
  private String closer = "";

  private long openedOn;
  private boolean tookTheLine;

  String strip(String text, long line) {
    tookTheLine = false;
    if (closer.isEmpty() && !mayHoldOne(text)) {
      return text;
    }
    StringBuilder kept = new StringBuilder();
    Matcher start = START.matcher(text).useTransparentBounds(true);
    int cellsEnd = Cells.lengthOfRow(text);
    int from = 0;
    while (!tookTheLine && (from = afterBlock(text, from)) < text.length()) {
      if (!start.region(from, text.length()).find()) {
        return kept.append(text, from, text.length()).toString();
      }
      boolean isCell = start.group().equals("#") && start.start() < cellsEnd;
      if (isCell || isInPath(text, start.start())) {
        kept.append(text, from, start.end());
      } else {
        kept.append(text, from, start.start()).append(' ');
        tookTheLine = !start.group().endsWith("*");
        closer = tookTheLine ? "" : "*" + start.group().charAt(0);
        openedOn = line;
      }
      from = start.end();
    }
    return kept.toString();
  }

  /** Tells whether the last text ended in a comment that runs to the end of its line. */
  boolean tookTheLine() {
    return tookTheLine;
  }

  boolean isOpen() {
    return !closer.isEmpty();
  }

  void checkClosed() {
    if (isOpen()) {
      throw TextInput.error(
          openedOn, "the comment that starts with " + closer.charAt(1) + "* never ends");
    }
  }

  private int afterBlock(String text, int from) {
    int end = text.indexOf(closer, from);
    if (end < 0) {
      return text.length();
    }
    end += closer.length();
    closer = "";
    return end;
  }

  private static boolean isInPath(String text, int index) {
    return index > 0 && IN_PATH.matcher(text).region(index - 1, text.length()).lookingAt();
  }

  private static boolean mayHoldOne(String text) {
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      if ((character >= '#' && character <= '%') || character == '/' || character == '`') {
        return true;
      }
    }
    return false;
  }
}
