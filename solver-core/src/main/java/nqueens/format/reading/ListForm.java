package nqueens.format.reading;

import java.io.IOException;

/** Reads the columns by row, perhaps after N or a running number. */
final class ListForm {
  private final NumberForm reading;
  private final NumberScanner numbers;
  private final Series series;
  private final boolean isNumbered;

  /** Whether some line has several numbers, so that one on a line of its own stands out. */
  private final boolean isWide;

  private long firstRunning;
  private long lastRunning;

  /** All the gaps in this list, and whether the stronger ones part its numbers two by two. */
  private int gaps;

  private boolean mayBePairs;

  ListForm(NumberForm reading, NumberScanner numbers, Series series) {
    this.reading = reading;
    this.numbers = numbers;
    this.series = series;
    isNumbered = reading.form() == PlacementForm.NUMBERED_LIST;
    isWide = reading.gaps().usual() != 0;
  }

  /** Returns false to decline. */
  boolean read() throws IOException {
    // The only number of a text is a placement.
    boolean hasSeveral = isWide || reading.gaps().ranked().size() > 1;
    while (numbers.hasNext()) {
      Draft draft = new Draft(Draft.Layout.COLUMNS, numbers.line, numbers.piece.label());
      boolean isBare = !numbers.isInBrackets();
      long first = numbers.take();
      boolean isAlone = numbers.gap > reading.within() || (isWide && numbers.gap >= Gaps.LINE);
      if (hasSeveral && isAlone && (isBare || numbers.isJoined())) {
        series.addLone(draft.line, NumberScanner.checked(first, draft.line));
        continue;
      }
      firstRunning = series.count == 0 ? first : firstRunning;
      if (!readList(first, draft, isBare)) {
        return false;
      }
    }
    return !isNumbered || series.count > 1 || firstRunning == 1 || series.isNamed();
  }

  private boolean readList(long first, Draft draft, boolean isBare) throws IOException {
    if (!reading.hasPrefix()) {
      draft.add(first, draft.line);
    }
    gaps = 0;
    mayBePairs = true;
    for (int gap = numbers.gap; !reading.ends(gap, draft); gap = numbers.gap) {
      if ((gap & (Gaps.LABEL | Gaps.PROSE)) != 0) {
        series.faultInside(numbers.words);
      }
      long line = numbers.line;
      long value = numbers.take();
      int size = draft.queens();
      boolean isLast = gap >= Gaps.LINE && isWide && numbers.gap > gap;
      if (isLast && value >= 2L * size && draft.span() <= size) {
        // This is the total below a wrapped list.
        boolean goesOn = close(first, draft, isBare);
        series.addLone(line, NumberScanner.checked(value, line));
        return goesOn;
      }
      // The gap after N or a running number may be any.
      gaps |= size == 0 ? 0 : gap;
      mayBePairs &= size == 0 || (gap == 0) == (size % 2 == 1);
      draft.add(value, line);
    }
    return close(first, draft, isBare);
  }

  private boolean close(long first, Draft draft, boolean isBare) {
    draft.isWhole = !numbers.isCutHere();
    boolean fits =
        (!reading.hasPrefix() || takesPrefix(first, draft, isBare)) && passesOverGaps(draft);
    if (fits) {
      series.add(draft);
    }
    return fits;
  }

  private boolean takesPrefix(long first, Draft draft, boolean isBare) {
    boolean mayStart = draft.isWhole && draft.size() >= 4 && (isBare || numbers.hasNext());
    mayStart &= isNumbered ? !draft.label.matches(".*[\\d:=].?") : first == draft.size();
    if (draft.size() == 0 || (series.count == 0 && !series.isNamed() && !mayStart)) {
      return false;
    }
    long wanted = isNumbered ? firstRunning + series.count : draft.size();
    // After a wrong first number the others still follow each other, which makes one fault.
    if (first != wanted && !(isNumbered && first == lastRunning + 1) && draft.isWhole) {
      String use = isNumbered ? "a running number" : "N";
      series.fault(draft.line, "%s is read as %s, which should be %s", first, use, wanted);
    }
    lastRunning = first;
    return true;
  }

  /**
   * Where the gaps differ, the stronger ones may part placements or pairs. They are passed over
   * only if they are line ends, blanks or commas, and the numbers run about as high as one list of
   * them all would. Returns false to decline.
   */
  private boolean passesOverGaps(Draft draft) {
    int size = draft.size();
    int usual = reading.gaps().usual();
    boolean runsLow = draft.isWhole && draft.span() < size - 1 - size / 8;
    boolean isDeliberate = (gaps & Gaps.DELIBERATE) != 0 || usual == Gaps.JOINT;
    if (gaps >= Gaps.BRACKET || (isWide && gaps != 0 && (runsLow || isDeliberate))) {
      series.doubt(draft.line, "the separators here differ, so the numbers may be several lists");
    }
    boolean isLoose = gaps >= Gaps.WRAP ? usual != Gaps.JOINT : usual == (Gaps.COMMA | Gaps.SPACE);
    return !mayBePairs || size < 4 || (isLoose && draft.isWhole) || series.isNamed();
  }
}
