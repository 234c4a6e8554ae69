package nqueens.format.reading.placement;

import java.io.IOException;
import nqueens.format.reading.AlikeLines;
import nqueens.format.reading.Group;
import nqueens.format.reading.Numbers;

/** The groups of one placement, as they are gathered. */
final class Gathering {
  private final Group first;
  private Numbers numbers;
  private int groups = 1;
  private int widest;
  private int lastWidth;

  Gathering(Group first) {
    this.first = first;
    numbers = first.numbers();
    widest = first.size();
    lastWidth = widest;
  }

  void add(Group group) {
    if (groups++ == 1) {
      // Other forms read the first group too, so it must stay as it is.
      numbers = new Numbers();
      numbers.addAll(first);
    }
    numbers.addAll(group);
    lastWidth = group.size();
    widest = Math.max(widest, lastWidth);
  }

  /** Adds the lines that are like the last one, which is not the first. */
  void addAll(AlikeLines alike) throws IOException {
    while (alike.next()) {
      alike.addTo(numbers);
      groups++;
    }
  }

  Group first() {
    return first;
  }

  Numbers numbers() {
    return numbers;
  }

  int groups() {
    return groups;
  }

  /** Tells whether a short line has ended a wrapped list, and a number too large for it follows. */
  boolean isFollowedByTotal(Group next) {
    return lastWidth < first.size() && next.size() == 1 && next.first() > numbers.size() + 1;
  }

  /** Tells whether the numbers run about as high as one wrapped list of them all would. */
  boolean isWrappedList(boolean isWhole) {
    int largest = numbers.largest();
    if (widest == 1) {
      return true;
    }
    if (first.size() == 2) {
      return largest > groups && (!isWhole || largest >= numbers.size() - 1);
    }
    return numbers.span() > widest && (!isWhole || largest > 0.75 * numbers.size() - 1);
  }
}
