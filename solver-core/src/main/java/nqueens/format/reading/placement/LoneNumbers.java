package nqueens.format.reading.placement;

import java.util.ArrayList;
import java.util.List;
import nqueens.format.reading.TextInput;
import org.jspecify.annotations.Nullable;

/** Accounts for each number that stands alone: as N, as a running number, or as a total. */
final class LoneNumbers {
  private record Lone(int value, long line) {}

  private static final int MAX_IN_A_ROW = 3;

  /** Up to this N, the number of solutions may be as small as a column. */
  private static final int MAX_SIZE_WITH_FEW = 6;

  private final Findings findings;
  private final boolean isNamed;
  private final List<Lone> waiting = new ArrayList<>();
  private @Nullable Lone announced;

  LoneNumbers(Findings findings, boolean isNamed) {
    this.findings = findings;
    this.isNamed = isNamed;
  }

  void add(int value, long line) {
    if (waiting.size() == MAX_IN_A_ROW) {
      findings.fault(TextInput.error(line, value + " stands alone, and is no part of a placement"));
    } else {
      waiting.add(new Lone(value, line));
    }
  }

  /** Accounts for the numbers above a placement, before which there are {@code index} others. */
  void before(Draft draft, long index) {
    for (Lone lone : waiting) {
      if (lone.value == draft.size() || !draft.isWhole()) {
        skip(lone, "N");
      } else if (lone.value == index + 1 || lone.value == index) {
        skip(lone, "the number of a placement");
      } else if (index == 0 && announced == null) {
        announced = lone;
      } else {
        notN(lone, draft.size());
      }
    }
    waiting.clear();
  }

  /** Accounts for the numbers below the last placement. */
  void after(long count, int size, boolean areColumns) {
    if (announced != null && announced.value == count) {
      skip(announced, "the number of placements");
    } else if (announced != null) {
      notN(announced, size);
    }
    for (Lone lone : waiting) {
      // A small number may be the end of a wrapped list, or the start of a line that was cut off.
      boolean isTotal =
          lone.value > size + 1
              || (lone.value == count && (count > 1 || !areColumns))
              || (count > 1 && size <= MAX_SIZE_WITH_FEW);
      if (isTotal || isNamed) {
        skip(lone, "a total");
      } else {
        findings.fault(
            Series.doubt(lone.line, lone.value + " stands alone, and may be a total or a column"));
      }
    }
  }

  private void skip(Lone lone, String meaning) {
    findings.skipped().add(lone.line, "is read as " + meaning, Integer.toString(lone.value));
  }

  private void notN(Lone lone, int size) {
    findings.fault(
        TextInput.error(
            lone.line,
            "%s stands alone, so it is read as N, but %s queens follow"
                .formatted(lone.value, size)));
  }
}
