package nqueens.format.reading;

import nqueens.support.Labels;
import nqueens.support.Setting;

/** The forms in which boards are read. Users name one by its label, such as star-free. */
public enum BoardForm {
  STATEMENTS("CSPLib, ASP, MiniZinc or PyCSP3 data"),
  GRID("Q or 1 is a fixed queen, X or # is blocked"),
  STAR_BLOCKED("* is blocked"),
  STAR_FREE("* is free, . is blocked"),
  ONES_BLOCKED("1 is blocked, 0 is free"),
  ONES_FREE("1 is free, 0 is blocked"),
  HOLES_FROM_0("blocked squares, counted from 0"),
  HOLES_FROM_1("blocked squares, counted from 1"),
  QUEENS_FROM_0("fixed queens, counted from 0"),
  QUEENS_FROM_1("fixed queens, counted from 1"),
  COLUMNS("the column of each row's fixed queen, or 0 for none");

  enum Kind {
    STATED,
    DRAWN,
    LISTED
  }

  static final Setting SETTING = new Setting("board-format");

  private final String meaning;

  BoardForm(String meaning) {
    this.meaning = meaning;
  }

  /** Returns the form of this label, or refuses it with a list of all labels. */
  public static BoardForm named(String label) {
    return Labels.parse(BoardForm.class, SETTING, label);
  }

  Kind kind() {
    return this == STATEMENTS ? Kind.STATED : compareTo(ONES_FREE) <= 0 ? Kind.DRAWN : Kind.LISTED;
  }

  int base() {
    return this == HOLES_FROM_1 || this == QUEENS_FROM_1 ? 1 : 0;
  }

  String withMeaning() {
    return this + " (" + meaning + ")";
  }

  @Override
  public String toString() {
    return Labels.of(this);
  }
}
