package nqueens.format.reading;

/** What parts a group of numbers, or a row of a grid, from the one before. Weakest first. */
public enum Gap {
  /** They stand on one line. */
  NONE,
  /** A line end. */
  LINE,
  /** A blank line or a rule. */
  BLANK,
  /** A line of prose, or a label. */
  WORDS;

  /** Tells whether this gap parts at least as much as another. */
  public boolean isAtLeast(Gap other) {
    return compareTo(other) >= 0;
  }

  /** Returns this gap as a line that follows it widens it. */
  public Gap after(Line line) {
    Gap least =
        switch (line.kind()) {
          case BLANK, RULE -> BLANK;
          case PROSE -> WORDS;
          case DATA -> line.label().isEmpty() ? NONE : WORDS;
        };
    return isAtLeast(least) ? this : least;
  }
}
