package nqueens.format.reading;

import static nqueens.format.reading.PlacementForm.SETTING;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** Where a form reports what it reads. It checks what holds for all forms, and passes that on. */
final class Series {
  /** A number that stands alone, which must be N, a running number or a total. */
  private record Lone(long line, int value) {}

  /** Up to this N, the number of solutions may be as small as a column. */
  private static final int MAX_SIZE_WITH_FEW = 6;

  private static final int MAX_LONE_IN_A_ROW = 3;
  private static final int MAX_SAMPLED = 2000;
  private static final List<String> ROWS = List.of("r", "row", "rows", "x", "xs", "i");

  final Hints hints;
  final Skipped skipped;
  final List<BadInputException> faults = new ArrayList<>();
  long count;
  private final Consumer<Draft> drafts;
  private final int maxFaults;
  private final List<Lone> waiting = new ArrayList<>();
  private @Nullable Lone announced;
  private @Nullable Draft last;

  /** A trial allows some faults, to see how bad the text is. */
  Series(Hints hints, Skipped skipped, Consumer<Draft> drafts, int maxFaults) {
    this.hints = hints;
    this.skipped = skipped;
    this.drafts = drafts;
    this.maxFaults = maxFaults;
  }

  void add(Draft draft) {
    if (last == null || !draft.isWhole || mayFollow(last, draft)) {
      last = draft;
    } else {
      String cause = "the placement before has N = %s, but this one has N = %s";
      fault(draft.line, cause, last.size(), draft.size());
    }
    checkIsOne(draft);
    for (Lone lone : waiting) {
      boolean isSize = lone.value == draft.size() || !draft.isWhole;
      if (isSize || lone.value == count + 1 || lone.value == count) {
        skip(lone, isSize ? "N" : "the number of a placement");
      } else if (count == 0 && announced == null) {
        announced = lone;
      } else {
        notN(lone, draft);
      }
    }
    waiting.clear();
    count++;
    drafts.accept(draft);
  }

  void addLone(long line, int value) {
    if (waiting.size() == MAX_LONE_IN_A_ROW) {
      fault(line, value + " stands alone, and is no part of a placement");
    } else {
      waiting.add(new Lone(line, value));
    }
  }

  /** Accounts for the numbers above the first placement, and below the last. */
  void finish() {
    if (last == null) {
      return;
    } else if (announced != null && announced.value == count) {
      skip(announced, "the number of placements");
    } else if (announced != null) {
      notN(announced, last);
    }
    for (Lone lone : waiting) {
      // A small number may be the end of a wrapped list, or the start of a line that was cut off.
      boolean isCount = lone.value == count && (count > 1 || last.layout != Draft.Layout.COLUMNS);
      boolean mayBeFew = count > 1 && last.size() <= MAX_SIZE_WITH_FEW;
      if (lone.value <= last.size() + 1 && !isCount && !mayBeFew) {
        doubt(lone.line, lone.value + " stands alone, and may be a total or a column");
      }
      skip(lone, "a total");
    }
  }

  /** Reports something that the form cannot account for. */
  void fault(long line, String cause, Object... values) {
    faults.add(Line.error(line, cause, values));
    if (faults.size() > maxFaults) {
      throw faults.get(0);
    }
  }

  void faultInside(Line words) {
    fault(words.number(), "%s stands inside a placement", Line.quote(words.text()));
  }

  /** Reports what is likely a misreading, which naming the form overrules. */
  void doubt(long line, String cause) {
    if (!isNamed()) {
      fault(line, "%s. To read it all the same, name its form with %s", cause, SETTING);
    }
  }

  boolean isNamed() {
    return hints.form().isPresent();
  }

  /** Sizes may differ, but not as they do when a line has lost a number or gained one. */
  private boolean mayFollow(Draft before, Draft draft) {
    if (before.size() != draft.size()) {
      boolean isStray = draft.size() == 1 && draft.layout != Draft.Layout.COLUMNS;
      return !isStray && hasItsOwnSize(draft, before) && hasItsOwnSize(before, draft);
    }
    List<String> stems = List.of(LineKinds.stemOf(before.label), LineKinds.stemOf(draft.label));
    if (!stems.get(0).equals(stems.get(1)) && stems.stream().anyMatch(ROWS::contains)) {
      doubt(draft.line, "this list and the one before may be the columns and rows of a placement");
    }
    // Lines of two numbers are pairs, and lines of one are a wrapped list.
    return draft.size() > 2 || isNamed();
  }

  private static boolean hasItsOwnSize(Draft draft, Draft other) {
    // Of the boards below 4, only N = 1 has a solution.
    if (draft.size() < 4) {
      return draft.size() == 1 && draft.queens() == 1 && draft.span() == 1;
    }
    return draft.drawnSize > 0 || (draft.span() <= draft.size() && draft.span() != other.size());
  }

  private void checkIsOne(Draft draft) {
    int size = draft.drawnSize > 0 ? draft.drawnSize : draft.span();
    int queens = draft.queens();
    if (queens >= 2 * size && size > 1 && (queens >= 16 || (size > 3 && queens % size == 0))) {
      String cause = "%s queens on only %s columns may be placements or pairs that run together";
      doubt(draft.line, cause.formatted(queens, size));
    }
    // No trial sees this in a placement that is longer than the sample.
    boolean startsWithN = draft.layout == Draft.Layout.COLUMNS && draft.column(0, 0) == queens - 1;
    if (queens > MAX_SAMPLED && startsWithN && !isNamed() && draft.hasAttacks()) {
      fault(draft.line, Choice.DOUBT, PlacementForm.LIST, PlacementForm.SIZE_FIRST, SETTING);
    }
  }

  private void skip(Lone lone, String meaning) {
    skipped.add(lone.line, "is read as " + meaning, Integer.toString(lone.value));
  }

  private void notN(Lone lone, Draft draft) {
    String cause = "%s stands alone, so it is read as N, but %s queens follow";
    fault(lone.line, cause, lone.value, draft.size());
  }
}
