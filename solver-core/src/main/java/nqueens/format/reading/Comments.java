package nqueens.format.reading;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes the comments of any of the formats from line after line. */
final class Comments {
  /**
   * Where a comment may start. A Markdown fence counts as one. A spreadsheet's error such as #N/A,
   * a number such as {@code Solution #1}, a percentage such as {@code [100%]} and a path do not.
   */
  private static final Pattern START =
      Pattern.compile(
          "(?<![\\p{L}.])/\\*|%\\*|//|\\$|```|%(?<!(?:^|[\\[(] ?)\\d{1,3}(?:\\.\\d{1,3})?%)"
              + "|#(?!N/A|[A-Z/0]{1,9}[!?]|\\d{1,9}[:.)] *[\\[({\\d]|(?<=\\p{L}{2} ?#)\\d)");

  /** What ends the open block comment, or nothing. */
  private String closer = "";

  private long openedOn;

  /** Whether the last text ended in a comment that runs to the end of its line. */
  boolean tookTheLine;

  String strip(String written, long line) {
    tookTheLine = false;
    if (closer.isEmpty() && "#$%/`".chars().allMatch(sign -> written.indexOf(sign) < 0)) {
      return written;
    }
    String text = written.replace('\t', ' ');
    StringBuilder kept = new StringBuilder();
    Matcher start = START.matcher(text).useTransparentBounds(true);
    int cellsEnd = Cells.lengthOfRow(text);
    int from = 0;
    while (!tookTheLine && (from = afterBlock(text, from)) < text.length()) {
      if (!start.region(from, text.length()).find()) {
        return kept.append(written, from, text.length()).toString();
      }
      boolean isCell = start.group().equals("#") && start.start() < cellsEnd;
      if (isCell) {
        kept.append(written, from, start.end());
      } else {
        kept.append(written, from, start.start()).append(' ');
        tookTheLine = !start.group().endsWith("*");
        closer = tookTheLine ? "" : "*" + start.group().charAt(0);
        openedOn = line;
      }
      from = start.end();
    }
    return kept.toString();
  }

  boolean isOpen() {
    return !closer.isEmpty();
  }

  void checkClosed() {
    if (isOpen()) {
      throw Line.error(openedOn, "the comment that starts with %s* never ends", closer.charAt(1));
    }
  }

  private int afterBlock(String text, int from) {
    int end = text.indexOf(closer, from);
    int after = end < 0 ? text.length() : end + closer.length();
    closer = end < 0 ? closer : "";
    return after;
  }
}
