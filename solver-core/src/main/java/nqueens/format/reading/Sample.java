package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** The start of a text, kept so that its form can be told. The rest is read once, in that form. */
final class Sample {
  private static final int CHARACTERS = 1 << 16;
  private static final int MAX_TITLES = 100_000;
  private static final int FIRST_LINES = 1000;
  private static final Pattern PICTURE = Pattern.compile("(?i)\\s*+<(?:svg|[?!]|html)");

  /** A JSON object whose keys are names, unlike those of a map. */
  private static final Pattern OBJECT =
      Pattern.compile("[\\[\\s]*+\\{\\s*+\"[a-zA-Z](?![a-zA-Z_]*+\\d++\"\\s*+:\\s*+\\d)");

  /** The first lines that are not blank, titles included. */
  final List<Line> firstLines = new ArrayList<>();

  final GridStyle style;
  final boolean isCut;
  long firstData;
  private final Lines all;
  private final Hints hints;
  private final List<Line> lines = new ArrayList<>();
  private Line.Source rest;
  private boolean isPicture;

  Sample(Lines all, Hints hints) throws IOException {
    this.all = all;
    this.hints = hints;
    rest = all;
    Line line = Line.blank(1);
    for (int characters = 0; line != null && characters < CHARACTERS && !isAtPicture(); ) {
      line = rest.next();
      characters = line == null ? characters : keep(line, characters);
    }
    isCut = line != null;
    style = new GridStyle(lines);
  }

  static boolean startsAnObject(TextInput input) throws IOException {
    return OBJECT.matcher(input.ahead(200)).lookingAt();
  }

  /** Returns the form if the text shows it, and else {@code list} for any that is only numbers. */
  PlacementForm look() {
    if (isPicture || isTable()) {
      return isPicture ? PlacementForm.SVG : PlacementForm.TABLE;
    } else if (firstLines.stream().anyMatch(DimacsForm::startsAModel)) {
      return PlacementForm.DIMACS;
    } else if (firstLines.stream().anyMatch(FenForm::isAPosition)) {
      return PlacementForm.FEN;
    }
    // A small grid may be drawn only with signs that make rules.
    return firstData == 0 || style.looksDrawn() ? PlacementForm.GRID : PlacementForm.LIST;
  }

  /** Returns a pass over the sample alone, or the one pass over the whole text. */
  Line.Source pass(boolean isWhole) {
    Iterator<Line> kept = lines.iterator();
    return new Line.Source() {
      @Override
      public @Nullable Line next() throws IOException {
        return kept.hasNext() ? kept.next() : isWhole ? rest.next() : null;
      }

      @Override
      public int takeAlike(char[] into) throws IOException {
        return kept.hasNext() || !isWhole ? 0 : rest.takeAlike(into);
      }
    };
  }

  boolean isTable() {
    return rest instanceof TableRows;
  }

  /** Returns the error for a text in which no form finds anything. */
  BadInputException unknown() {
    if (firstLines.isEmpty()) {
      return new BadInputException("there is no placement to read");
    }
    long line = firstData > 0 ? firstData : firstLines.get(0).number();
    PlacementForm form = hints.form().orElse(null);
    if (form != null) {
      String cause = "%s %s stands for %s, and the text is not in that form";
      return Line.error(line, cause, PlacementForm.SETTING, form, form.meaning());
    }
    String advice = "Give the columns by row, (row,column) pairs, chess squares or a grid";
    return Line.error(line, "unknown format. " + advice);
  }

  /** Looks ahead for the languages that have their own parser, while no data has been seen. */
  private boolean isAtPicture() throws IOException {
    if (firstData == 0 && all.equals(rest) && !all.input.ahead(1).equals("\n")) {
      isPicture = PICTURE.matcher(all.input.ahead(200)).lookingAt();
      if (startsAnObject(all.input)) {
        rest = new JsonMembers(all);
      } else if (!isPicture && hints.allow(PlacementForm.TABLE)) {
        rest = TableRows.orLines(all);
      }
    }
    return isPicture;
  }

  /** Returns how many characters the sample has with this line. It starts after the last title. */
  private int keep(Line line, int characters) {
    boolean isBlank = line.kind() == Line.Kind.BLANK;
    firstData = firstData == 0 && line.isData() ? line.number() : firstData;
    if (!isBlank && firstLines.size() < FIRST_LINES) {
      firstLines.add(line);
    }
    if (firstData > 0 || (isBlank ? !lines.isEmpty() : line.kind() == Line.Kind.RULE)) {
      lines.add(line);
      return characters + line.text().length() + 1;
    } else if (all.skipped.lines() > MAX_TITLES) {
      throw unknown();
    }
    lines.clear();
    return 0;
  }
}
