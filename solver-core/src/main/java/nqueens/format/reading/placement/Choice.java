package nqueens.format.reading.placement;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nqueens.format.reading.TextInput;
import nqueens.format.reading.placement.Trial.Outcome;
import nqueens.support.BadInputException;

/** Tries every variant on the sample, and picks the one reading that fits or says why not. */
final class Choice {
  private static final String BOTH = "line %s: the text can be read as %s or as %s. ";

  private final Sample sample;
  private final Hints hints;
  private final List<Trial> trials = new ArrayList<>();

  private Choice(Sample sample, Hints hints) throws IOException {
    this.sample = sample;
    this.hints = hints;
    for (Variant variant : Variant.toTry(sample, hints)) {
      Trial trial = new Trial(variant, sample, hints);
      if (trial.outcome() != Outcome.DECLINED) {
        trials.add(trial);
      }
    }
  }

  static Trial best(Sample sample, Hints hints) throws IOException {
    return new Choice(sample, hints).best();
  }

  private Trial best() {
    List<Trial> fitting = byFlaws(Outcome.FITS);
    if (fitting.isEmpty()) {
      throw trueCause();
    }
    Trial best = fitting.get(0);
    for (Trial faulty : byFlaws(Outcome.FAULTY)) {
      // A text that is one typing error from a form is in that form, whatever else it might be.
      if (2 * faulty.flaws() <= best.flaws() + 1) {
        throw faulty.error();
      }
    }
    for (Trial rival : fitting.subList(1, fitting.size())) {
      if (!rival.givesTheSameAs(best) && isAsLikely(rival, best)) {
        throw doubt(best, rival);
      }
    }
    return best;
  }

  private static boolean isAsLikely(Trial rival, Trial best) {
    return 2 * rival.flaws() <= 3 * best.flaws()
        || ((best.isUnlikely() || rival.isValid()) && !best.isValid());
  }

  private BadInputException doubt(Trial one, Trial other) {
    long line = sample.firstData().number();
    if (one.variant().form() != other.variant().form()) {
      return askWhich(line, one.summary(), other.summary());
    }
    return new BadInputException(
        BOTH + "Put each placement on one line", line, one.summary(), other.summary());
  }

  /** Returns the error for a text that two forms fit. */
  static BadInputException askWhich(long line, String one, String other) {
    return new BadInputException(
        BOTH + "Say which with %s", line, one, other, PlacementForm.SETTING);
  }

  /** Returns the error of the form that the text most resembles. */
  private BadInputException trueCause() {
    if (hints.form().isEmpty() && isAListAndAGrid()) {
      return TextInput.error(
          sample.groups().get(0).line().number(),
          "a list of numbers and a grid are mixed. Keep one of the two");
    }
    return with(Outcome.STOPPED).stream()
        .filter(this::isPlainlyMeant)
        .findFirst()
        .map(Trial::error)
        .or(sample::notNumbers)
        .or(() -> firstError(byFlaws(Outcome.FAULTY)))
        .or(() -> firstError(with(Outcome.HOPELESS)))
        .or(() -> hints.form().map(this::notInTheForm))
        .orElseGet(sample::unknown);
  }

  private boolean isAListAndAGrid() {
    return sample.notNumbers().isPresent()
        && sample.margins().looksDrawn()
        && sample.groups().stream()
            .limit(1)
            .anyMatch(g -> g.size() > 3 && g.numbers().largest() > 2);
  }

  /** The forms that decline what is not theirs stop only at a real fault. */
  private boolean isPlainlyMeant(Trial stopped) {
    return hints.form().isPresent()
        || switch (stopped.variant().form()) {
          case GRID -> sample.margins().looksDrawn();
          case FLAT_GRID, DIGITS -> false;
          default -> true;
        };
  }

  private BadInputException notInTheForm(PlacementForm form) {
    return new BadInputException(
        "line %s: %s %s stands for %s, and the text is not in that form",
        sample.firstData().number(), PlacementForm.SETTING, form, form.meaning());
  }

  private static Optional<BadInputException> firstError(List<Trial> some) {
    return some.stream().findFirst().map(Trial::error);
  }

  /** Flaws are counted only if there is something to compare, as a long list takes time. */
  private List<Trial> byFlaws(Outcome outcome) {
    return with(outcome).stream().sorted(Comparator.comparingLong(Trial::flaws)).toList();
  }

  private List<Trial> with(Outcome outcome) {
    return trials.stream().filter(trial -> trial.outcome() == outcome).toList();
  }
}
