package nqueens.format.reading.placement;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.format.reading.Skipped;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * How well a variant reads the sample. Its flaws measure that: the faults, the queens that repeat a
 * row or a column, and those that are missing, extra or off the board. Diagonals are left out, so
 * that an invalid placement is read as a valid one would be.
 */
final class Trial implements Findings {
  enum Outcome {
    DECLINED,
    /** It stopped at something that it cannot read at all. */
    STOPPED,
    /** It gave up after many faults. */
    HOPELESS,
    /** It read to the end, but with faults. */
    FAULTY,
    FITS
  }

  private static final int MAX_FAULTS = 20;

  private final Variant variant;
  private final Hints hints;
  private final List<Draft> drafts = new ArrayList<>();
  private final Skipped skipped = new Skipped();
  private final Outcome outcome;
  private @Nullable BadInputException firstFault;
  private int faults;
  private boolean isOffTheBoard;
  private long maxAttacks = Long.MAX_VALUE;
  private long flaws = -1;

  Trial(Variant variant, Sample sample, Hints hints) throws IOException {
    this.variant = variant;
    this.hints = hints;
    outcome = run(sample.start(hints.form().isPresent()));
  }

  @Override
  public void add(Draft draft) {
    drafts.add(draft);
  }

  @Override
  public void fault(BadInputException cause) {
    firstFault = firstFault == null ? cause : firstFault;
    if (++faults > MAX_FAULTS) {
      throw cause;
    }
  }

  @Override
  public void unlikely(int attacks) {
    maxAttacks = hints.form().isPresent() ? maxAttacks : attacks;
  }

  @Override
  public Skipped skipped() {
    return skipped;
  }

  Variant variant() {
    return variant;
  }

  Outcome outcome() {
    return outcome;
  }

  /** Returns the first fault of a trial that has one. */
  BadInputException error() {
    return requireNonNull(firstFault);
  }

  List<Draft> wholeDrafts() {
    return drafts.stream().filter(Draft::isWhole).toList();
  }

  long flaws() {
    if (flaws < 0) {
      flaws = faults + (isUnlikely() ? 1L : 0L);
      flaws += drafts.stream().mapToLong(Draft::repeats).sum();
      flaws += wholeDrafts().stream().mapToLong(this::missingOrExtra).sum();
      flaws += isOffTheBoard ? Math.max(1, Math.min(offTheBoard(0), offTheBoard(1))) : 0;
    }
    return flaws;
  }

  /** Tells whether every placement that it read is a solution of the plain board. */
  boolean isValid() {
    return drafts.stream()
        .allMatch(d -> d.isWhole() ? missingOrExtra(d) + d.attacks() == 0 : drafts.size() > 1);
  }

  boolean isUnlikely() {
    return maxAttacks < Long.MAX_VALUE;
  }

  boolean givesTheSameAs(Trial other) {
    return drafts.size() == other.drafts.size()
        && IntStream.range(0, drafts.size())
            .allMatch(index -> drafts.get(index).isLike(other.drafts.get(index)));
  }

  /** Returns such as {@code list (2 placements of N = 8)}. */
  String summary() {
    List<Draft> whole = wholeDrafts();
    String more = whole.size() < drafts.size() ? " or more" : "";
    return whole.isEmpty()
        ? variant.form() + " (one large placement)"
        : "%s (%s%s %s of N = %s)"
            .formatted(
                variant.form(),
                whole.size(),
                more,
                drafts.size() == 1 ? "placement" : "placements",
                whole.get(0).size(hints));
  }

  private Outcome run(Input input) throws IOException {
    try {
      if (!variant.recogniser().read(input, this) || !isLikelyEnough()) {
        return Outcome.DECLINED;
      }
      checkLabels();
    } catch (BadInputException e) {
      if (faults > MAX_FAULTS) {
        return drafts.isEmpty() ? Outcome.DECLINED : Outcome.HOPELESS;
      }
      firstFault = e;
      return Outcome.STOPPED;
    }
    checkRange();
    return firstFault == null ? Outcome.FITS : Outcome.FAULTY;
  }

  private boolean isLikelyEnough() {
    return !isUnlikely() || drafts.stream().mapToLong(Draft::attacks).sum() <= maxAttacks;
  }

  /** Under {@code rows =} and {@code columns =}, two lists are not two placements. */
  private void checkLabels() {
    String first = drafts.get(0).line().stem();
    for (Draft draft : drafts) {
      String stem = draft.line().stem();
      if (!stem.equals(first) && !stem.isEmpty() && !first.isEmpty()) {
        if (hints.form().isEmpty() && !isValid()) {
          fault(
              Series.doubt(
                  draft.line().number(),
                  "the label differs from that of line %s, so the two may not both be placements"
                      .formatted(drafts.get(0).line().number())));
        }
        return;
      }
    }
  }

  private void checkRange() {
    List<Draft> whole = wholeDrafts();
    try {
      if (!whole.isEmpty()) {
        whole.forEach(new Numbering(hints, whole)::check);
      }
    } catch (BadInputException e) {
      firstFault = firstFault == null ? e : firstFault;
      isOffTheBoard = true;
    }
  }

  private long missingOrExtra(Draft draft) {
    return Math.abs(hints.size().orElse(draft.size()) - draft.queens());
  }

  private long offTheBoard(int base) {
    return wholeDrafts().stream()
        .mapToLong(draft -> draft.numbersOffTheBoard(base, draft.size(hints)))
        .sum();
  }
}
