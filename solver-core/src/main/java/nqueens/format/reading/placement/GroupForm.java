package nqueens.format.reading.placement;

import java.io.IOException;
import nqueens.format.reading.AlikeLines;
import nqueens.format.reading.Gap;
import nqueens.format.reading.Group;
import nqueens.format.reading.Group.Style;
import nqueens.format.reading.Line;
import nqueens.format.reading.Source;
import nqueens.format.reading.TextInput;
import nqueens.format.reading.placement.Draft.Layout;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** Reads a form that is made of groups of numbers: a notation, split into placements one way. */
final class GroupForm {
  /** A try to find lines that are alike costs as much as many lines do. */
  private static final int GROUPS_BETWEEN_TRIES = 256;

  private final Notation notation;
  private final Split split;
  private final Input input;
  private final Findings findings;
  private final Series series;
  private final Layout layout;
  private final FirstNumber firstNumber;
  private @Nullable Gathering open;
  private boolean areInBrackets;

  GroupForm(Notation notation, Split split, FirstNumber.Use use, Input input, Findings findings) {
    this.notation = notation;
    this.split = split;
    this.input = input;
    this.findings = findings;
    series = new Series(input, findings);
    layout = notation.layout(input.sample());
    firstNumber = new FirstNumber(use, input.isNamed(), findings);
  }

  /** Returns false to decline. */
  boolean read(Source<Group> groups) throws IOException {
    long count = 0;
    for (Group group = groups.next(); group != null; group = groups.next()) {
      if (!take(group, count++ == 0) || (count % GROUPS_BETWEEN_TRIES == 0 && !takeAlike(group))) {
        return false;
      }
    }
    if (!close(!input.isCut() || split == Split.AT_EACH_GROUP)
        || !firstNumber.finish(series.count(), areInBrackets)) {
      return false;
    }
    if (notation == Notation.FLAT_PAIRS) {
      findings.unlikely(Findings.ATTACKS_OF_ONE_ERROR);
    }
    return series.finish(input.isCut()) && (series.count() > 1 || !split.needsSeveral());
  }

  private boolean take(Group group, boolean isFirst) {
    if (notation.standsAlone(group, isFirst, input.sample())
        || (open != null && open.isFollowedByTotal(group))) {
      boolean goesOn = close(true);
      series.addLone(group.first(), group.line().number());
      return goesOn;
    }
    if (!notation.accepts(group)) {
      findings.fault(unlikeTheRest(group));
      return open != null || series.count() > 0;
    }
    if (open != null && !split.comesBetween(open, group)) {
      checkNoWordsBefore(group);
      if (layout == Layout.COLUMNS && group.isInBrackets() != areInBrackets) {
        findings.fault(unlikeTheRest(group));
      }
      open.add(group);
      return true;
    }
    boolean goesOn = close(true);
    open = new Gathering(group);
    areInBrackets = group.isInBrackets();
    return goesOn;
  }

  private boolean takeAlike(Group model) throws IOException {
    Gathering gathering = open;
    AlikeLines alike = gathering == null ? null : input.alike().apply(model);
    if (gathering == null || alike == null) {
      return true;
    }
    if (split == Split.NEVER && gathering.groups() > 1) {
      gathering.addAll(alike);
    }
    while (alike.next()) {
      if (!take(alike.group(), false)) {
        return false;
      }
    }
    return true;
  }

  private boolean close(boolean isWhole) {
    Gathering gathered = open;
    open = null;
    if (gathered == null) {
      return true;
    }
    if (series.count() == 0 && !input.isNamed() && !notation.suits(gathered, isWhole)) {
      return false;
    }
    Draft draft = new Draft(gathered.numbers(), layout, 0, gathered.first().line(), isWhole);
    Draft rest = firstNumber.takeFrom(draft, series.count());
    return rest != null && series.add(rest);
  }

  /** Words inside a placement may be its damaged remains. A label on each pair is usual. */
  private void checkNoWordsBefore(Group group) {
    Line prose = group.prose();
    if (prose != null) {
      findings.fault(
          TextInput.error(
              prose.number(), TextInput.quote(prose.text()) + " stands inside a placement"));
    } else if (group.gap() == Gap.WORDS && layout == Layout.COLUMNS) {
      findings.fault(
          TextInput.error(
              group.line().number(),
              TextInput.quote(group.line().label()) + " stands inside a placement"));
    }
  }

  private BadInputException unlikeTheRest(Group group) {
    String cause = "these numbers are not written as those before them are";
    if (notation == Notation.SQUARES || group.style() == Style.SQUARE) {
      cause = "chess squares and numbers are mixed";
    } else if (layout != Layout.COLUMNS && group.style().mayBeAList() && group.size() != 2) {
      cause = "the groups before have 2 numbers each, but this one has " + group.size();
    }
    return TextInput.error(group.line().number(), cause);
  }
}
