package nqueens.format.reading.placement;

import static nqueens.format.reading.placement.FirstNumber.Use.QUEEN;
import static nqueens.format.reading.placement.FirstNumber.Use.RUNNING_NUMBER;
import static nqueens.format.reading.placement.FirstNumber.Use.SIZE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqueens.format.reading.NumberScanner;

/** One way to read a form. Most forms have several, for the ways to part their placements. */
record Variant(PlacementForm form, Recogniser recogniser) {
  private static final List<Split> SPLITS_OF_LINES =
      List.of(Split.NEVER, Split.AT_BLANK_LINES, Split.AT_WORDS);
  private static final List<Split> SPLITS_OF_PAIRS =
      List.of(
          Split.NEVER,
          Split.AT_LINE_ENDS,
          Split.AT_OUTER_BRACKETS,
          Split.AT_BLANK_LINES,
          Split.AT_WORDS,
          Split.AT_FIRST_ROW);

  /** Returns all that are worth a trial. Of two that give the same result, the first is used. */
  static List<Variant> toTry(Sample sample, Hints hints) {
    List<Variant> variants = new ArrayList<>();
    Optional<TableHeader> header = sample.hasItsLines() ? TableHeader.of(sample) : Optional.empty();
    if (header.isPresent() && hints.allow(PlacementForm.TABLE)) {
      // A header says more than the numbers can.
      SPLITS_OF_PAIRS.forEach(split -> variants.add(table(header.get(), split)));
      return variants;
    }
    if (sample.notNumbers().isEmpty()) {
      addLists(variants);
      addPairs(variants);
    }
    if (sample.hasItsLines()) {
      variants.add(new Variant(PlacementForm.FEN, FenForm::read));
      variants.add(new Variant(PlacementForm.GRID, GridForms::readRows));
      variants.add(new Variant(PlacementForm.FLAT_GRID, GridForms::readFlat));
      if (sample.hasLongNumber()) {
        variants.add(digits());
      }
    }
    return variants.stream().filter(variant -> hints.allow(variant.form)).toList();
  }

  private static void addLists(List<Variant> variants) {
    Split each = Split.AT_EACH_GROUP;
    variants.add(of(PlacementForm.LIST, Notation.COLUMNS, each, QUEEN));
    for (Notation wrapped : List.of(Notation.WRAPPED_COLUMNS, Notation.WRAPPED_WIDE_COLUMNS)) {
      SPLITS_OF_LINES.forEach(
          split -> variants.add(of(PlacementForm.WRAPPED_LIST, wrapped, split, QUEEN)));
    }
    variants.add(of(PlacementForm.NUMBERED_LIST, Notation.COLUMNS, each, RUNNING_NUMBER));
    variants.add(of(PlacementForm.SIZE_FIRST, Notation.COLUMNS, each, SIZE));
    variants.add(of(PlacementForm.SIZE_FIRST, Notation.WRAPPED_COLUMNS, Split.NEVER, SIZE));
  }

  private static void addPairs(List<Variant> variants) {
    for (Split split : SPLITS_OF_PAIRS) {
      variants.add(of(PlacementForm.PAIRS, Notation.PAIRS, split, QUEEN));
      variants.add(of(PlacementForm.MAP, Notation.MAP, split, QUEEN));
      variants.add(of(PlacementForm.FACTS, Notation.FACTS, split, QUEEN));
      variants.add(of(PlacementForm.SQUARES, Notation.SQUARES, split, QUEEN));
    }
    variants.add(of(PlacementForm.PAIRS, Notation.FLAT_PAIRS, Split.AT_EACH_GROUP, QUEEN));
  }

  private static Variant of(
      PlacementForm form, Notation notation, Split split, FirstNumber.Use use) {
    return new Variant(
        form,
        (input, findings) ->
            new GroupForm(notation, split, use, input, findings).read(input.groups()));
  }

  private static Variant digits() {
    return new Variant(
        PlacementForm.DIGITS,
        (input, findings) ->
            new GroupForm(Notation.COLUMNS, Split.AT_EACH_GROUP, QUEEN, input, findings)
                .read(new NumberScanner(true).groups(input.lines(), !input.isCut())));
  }

  private static Variant table(TableHeader header, Split split) {
    return new Variant(
        PlacementForm.TABLE,
        (input, findings) ->
            new GroupForm(Notation.TABLE_ROWS, split, QUEEN, input, findings)
                .read(new TableRows(header, input.lines())));
  }
}
