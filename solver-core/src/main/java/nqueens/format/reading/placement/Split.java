package nqueens.format.reading.placement;

import nqueens.format.reading.Gap;
import nqueens.format.reading.Group;

/** The ways in which one placement may end and the next begin. */
enum Split {
  /** Only a number that stands alone ends a placement. */
  NEVER,
  AT_EACH_GROUP,
  AT_LINE_ENDS,
  /** As in {@code [[(1,2), (2,4)], [(1,3), (2,1)]]}. */
  AT_OUTER_BRACKETS,
  AT_BLANK_LINES,
  AT_WORDS,
  /** Where the first row comes again. */
  AT_FIRST_ROW;

  boolean comesBetween(Gathering before, Group next) {
    return switch (this) {
      case NEVER -> false;
      case AT_EACH_GROUP -> true;
      case AT_LINE_ENDS -> next.gap().isAtLeast(Gap.LINE);
      case AT_OUTER_BRACKETS -> next.closed() > (next.size() == 2 && next.isInBrackets() ? 1 : 0);
      case AT_BLANK_LINES -> next.gap().isAtLeast(Gap.BLANK);
      case AT_WORDS -> next.gap() == Gap.WORDS;
      case AT_FIRST_ROW -> next.first() == before.first().first();
    };
  }

  /** Tells whether this split adds nothing unless it finds a second placement. */
  boolean needsSeveral() {
    return this != NEVER && this != AT_EACH_GROUP;
  }
}
