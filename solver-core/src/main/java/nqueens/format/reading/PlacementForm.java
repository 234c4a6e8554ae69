package nqueens.format.reading;

import nqueens.support.Labels;
import nqueens.support.Setting;

/** The forms in which placements are read. Users name one by its label, such as flat-grid. */
public enum PlacementForm {
  LIST("columns by row"),
  WRAPPED_LIST("columns by row, over several lines"),
  NUMBERED_LIST("a running number, then columns by row"),
  SIZE_FIRST("N, then columns by row"),
  DIGITS("columns by row, a digit each"),
  PAIRS("a row and a column for each queen"),
  MAP("row: column for each queen"),
  FACTS("a fact such as queen(row,column) for each queen"),
  SQUARES("chess squares"),
  TABLE("rows and columns under a header"),
  GRID("a character for each square"),
  FLAT_GRID("a whole grid on one line"),
  FEN("a chess position"),
  DIMACS("a SAT model, with a variable for each square"),
  SVG("a picture from solve");

  static final Setting SETTING = new Setting("input-format");

  private final String meaning;

  PlacementForm(String meaning) {
    this.meaning = meaning;
  }

  /** Returns the form of this label, or refuses it with a list of all labels. */
  public static PlacementForm named(String label) {
    return Labels.parse(PlacementForm.class, SETTING, label);
  }

  /** Returns a few words on what the form holds. */
  public String meaning() {
    return meaning;
  }

  /** Tells whether it gives a row and a column for each queen. */
  boolean isPaired() {
    return this == PAIRS || this == MAP || this == FACTS || this == SQUARES || this == TABLE;
  }

  @Override
  public String toString() {
    return Labels.of(this);
  }
}
