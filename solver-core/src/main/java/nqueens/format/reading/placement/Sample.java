package nqueens.format.reading.placement;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import nqueens.format.reading.AlikeLines;
import nqueens.format.reading.GridMargins;
import nqueens.format.reading.Group;
import nqueens.format.reading.JsonMembers;
import nqueens.format.reading.Line;
import nqueens.format.reading.Lines;
import nqueens.format.reading.NumberScanner;
import nqueens.format.reading.Source;
import nqueens.format.reading.TextInput;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The start of a text, kept so that every form can be tried on it. The rest is read once, by the
 * form that is chosen.
 */
final class Sample {
  private static final int CHARACTERS = 1 << 17;
  private static final int MIN_GROUPS = 3;
  private static final int MAX_TITLES = 100_000;
  private static final int LINE_START = 200;
  private static final Pattern LONG_NUMBER = Pattern.compile("\\d{4}");
  private static final Pattern PICTURE = Pattern.compile("(?i)\\s*+<(?:svg|[?!]|html)");

  private final List<Line> lines = new ArrayList<>();
  private final List<Group> groups = new ArrayList<>();
  private final NumberScanner scanner = new NumberScanner(false);
  private final Lines all;
  private final GridMargins margins;
  private Source<Line> rest;
  private Line title = Line.blank(1);
  private long firstTitle;
  private boolean hasData;
  private boolean isPicture;
  private boolean isCut = true;
  private boolean hasItsLines = true;
  private @Nullable BadInputException notNumbers;

  Sample(Lines all) throws IOException {
    this.all = all;
    rest = all;
    keepLines();
    margins = GridMargins.of(lines);
    try {
      keepGroups();
    } catch (BadInputException e) {
      notNumbers = e;
    }
  }

  /** Returns a pass over the sample alone. */
  Input start(boolean isNamed) {
    return new Input(this, Source.of(lines), Source.of(groups), group -> null, isCut, isNamed);
  }

  /** Returns the one pass over the whole text. */
  Input whole(boolean isNamed) {
    Source<Line> more = isCut ? rest : () -> null;
    return new Input(
        this,
        Source.of(lines, more),
        Source.of(groups, scanner.groups(more, true)),
        group -> all.equals(rest) ? AlikeLines.after(group, all) : null,
        false,
        isNamed);
  }

  /** Returns the last line of prose above the data, or a blank one. */
  Line title() {
    return title;
  }

  Line firstData() {
    return lines.stream().filter(Line::isData).findFirst().orElse(Line.blank(1));
  }

  /** Tells whether one of the first lines has a number that could be the digits of a placement. */
  boolean hasLongNumber() {
    return lines.stream()
        .filter(Line::isData)
        .limit(MIN_GROUPS + 1)
        .anyMatch(line -> LONG_NUMBER.matcher(line.data()).find());
  }

  List<Group> groups() {
    return groups;
  }

  GridMargins margins() {
    return margins;
  }

  /** Tells whether the text starts with a tag, before which the sample then ends. */
  boolean isPicture() {
    return isPicture;
  }

  /** Tells whether lines can be read again. Those of a very long list are not kept. */
  boolean hasItsLines() {
    return hasItsLines;
  }

  /** Returns why the text is not made of numbers, if it is not. */
  Optional<BadInputException> notNumbers() {
    return Optional.ofNullable(notNumbers);
  }

  /** Returns the error for a text in which no form finds anything. */
  BadInputException unknown() {
    return !hasData && firstTitle == 0
        ? new BadInputException("there is no placement to read")
        : TextInput.error(
            hasData ? firstData().number() : firstTitle,
            "unknown format. Give the columns by row, (row,column) pairs, chess squares or a grid");
  }

  private void keepLines() throws IOException {
    int characters = 0;
    while (characters < CHARACTERS && !(mayStart() && startsAnotherLanguage())) {
      Line line = rest.next();
      if (line == null) {
        isCut = false;
        return;
      }
      hasData |= line.isData();
      if (!hasData && line.kind() == Line.Kind.PROSE) {
        takeTitle(line);
        characters = 0;
      } else if (!lines.isEmpty() || line.kind() != Line.Kind.BLANK) {
        lines.add(line);
        characters += line.text().length() + 1;
      }
    }
  }

  private boolean mayStart() {
    return !hasData && all.equals(rest);
  }

  /** Looks ahead for JSON, whose members then stand for the lines, and tells if a tag is next. */
  private boolean startsAnotherLanguage() throws IOException {
    String ahead = all.rest().ahead(LINE_START);
    if (JsonMembers.startsAnObject(ahead)) {
      rest = new JsonMembers(all);
    }
    isPicture = PICTURE.matcher(ahead).lookingAt();
    return isPicture;
  }

  private void takeTitle(Line line) {
    title = line;
    firstTitle = firstTitle == 0 ? line.number() : firstTitle;
    lines.clear();
    if (all.skipped().lines() > MAX_TITLES) {
      throw unknown();
    }
  }

  private void keepGroups() throws IOException {
    Source<Group> kept = scanner.groups(Source.of(lines), !isCut);
    for (Group group = kept.next(); group != null; group = kept.next()) {
      groups.add(group);
    }
    Source<Group> more = scanner.groups(rest, true);
    while (isCut && !isPicture && groups.size() < MIN_GROUPS) {
      hasItsLines = false;
      Group group = more.next();
      if (group == null) {
        isCut = false;
      } else {
        groups.add(group);
      }
    }
  }
}
