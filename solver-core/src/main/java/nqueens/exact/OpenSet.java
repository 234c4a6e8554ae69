package nqueens.exact;

import nqueens.search.LargeBoards;
import nqueens.search.Meter;

/** The rows or the columns that have no queen, in no order. Every operation takes O(1). */
final class OpenSet {
  /** The members, and after them the removed ones, the latest first. */
  private final int[] members;

  private final int[] indexOf;
  private int size;

  OpenSet(int size, Meter meter) {
    this.size = size;
    members = new int[size];
    indexOf = new int[size];
    for (int line = 0; line < size; line++) {
      LargeBoards.poll(meter, line);
      members[line] = line;
      indexOf[line] = line;
    }
  }

  int size() {
    return size;
  }

  int get(int index) {
    return members[index];
  }

  /** Tells whether a number, which may be off the board, is a member. */
  boolean contains(int line) {
    return line >= 0 && line < members.length && indexOf[line] < size;
  }

  void remove(int line) {
    int last = members[--size];
    members[indexOf[line]] = last;
    indexOf[last] = indexOf[line];
    members[size] = line;
    indexOf[line] = size;
  }

  int lastRemoved() {
    return members[size];
  }

  /** Undoes the last removal, and returns what it removed. */
  int restore() {
    return members[size++];
  }
}
