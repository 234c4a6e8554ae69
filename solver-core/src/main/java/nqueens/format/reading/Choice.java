package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among the forms that are only numbers. It tries each on the sample, with each of its gaps
 * as the strongest inside a placement, and takes the one reading that fits or says why not.
 */
final class Choice {
  /**
   * How well a reading fits. Its flaws are the faults, the queens that repeat a row or a column,
   * and those that are missing, extra or off the board. Diagonals are left out, so that an invalid
   * placement is read as a valid one would be.
   */
  private record Trial(
      NumberForm reading, List<Draft> drafts, long flaws, @Nullable BadInputException fault) {
    boolean isValid() {
      return drafts.stream()
          .allMatch(draft -> draft.isWhole ? !draft.hasAttacks() : drafts.size() > 1);
    }

    /** Readings that agree in these have the same queens. */
    List<Integer> sizes() {
      return drafts.stream().map(Draft::queens).toList();
    }

    String summary() {
      String placements = drafts.size() == 1 ? "placement of" : "placements, from";
      return "%s (%s %s N = %s)"
          .formatted(reading.form(), drafts.size(), placements, drafts.get(0).size());
    }
  }

  static final String DOUBT = "the text can be read as %s or as %s. Say which with %s";
  private static final int MAX_FAULTS = 20;

  private Choice() {}

  /** Reads the whole text in the best way, and returns its form. */
  static PlacementForm read(Sample sample, Series series, Numbering numbering) throws IOException {
    List<Trial> trials = new ArrayList<>();
    Gaps gaps = Gaps.of(sample.pass(false), sample.isCut);
    for (NumberForm reading : NumberForm.all(gaps)) {
      PlacementForm form = reading.form();
      if (series.hints.allow(form) && sample.isTable() == (form == PlacementForm.TABLE)) {
        addTrial(trials, reading, sample, series.hints);
      }
    }
    trials.sort(Comparator.comparingLong(Trial::flaws));
    Trial best = best(trials, sample);
    numbering.learn(best.drafts);
    if (!best.reading.read(sample.pass(true), false, series)) {
      throw Line.error(sample.firstData, "the text does not end in the form that it starts in");
    }
    return best.reading.form();
  }

  private static Trial best(List<Trial> trials, Sample sample) {
    Trial best = trials.stream().filter(trial -> trial.fault == null).findFirst().orElse(null);
    for (Trial trial : trials) {
      // A text that is one typing error from a form is in that form, whatever else it might be.
      boolean isClose = best == null || 2 * trial.flaws <= best.flaws + 1;
      if (trial.fault != null && isClose && (best == null || !best.isValid())) {
        throw trial.fault;
      }
    }
    if (best == null) {
      throw sample.unknown();
    }
    for (Trial rival : trials) {
      boolean isRival = rival.fault == null && !rival.sizes().equals(best.sizes());
      if (isRival && (2 * rival.flaws <= 3 * best.flaws || (rival.isValid() && !best.isValid()))) {
        boolean differ = rival.reading.form() != best.reading.form();
        Object advice = differ ? PlacementForm.SETTING : "a line for each placement";
        throw Line.error(sample.firstData, DOUBT, best.summary(), rival.summary(), advice);
      }
    }
    return best;
  }

  /** Adds none if the form declines. */
  private static void addTrial(List<Trial> trials, NumberForm reading, Sample sample, Hints hints)
      throws IOException {
    List<Draft> drafts = new ArrayList<>();
    Series series = new Series(hints, new Skipped(), drafts::add, MAX_FAULTS);
    try {
      if (!reading.read(sample.pass(false), sample.isCut, series) || drafts.isEmpty()) {
        return;
      } else if (!sample.isCut) {
        series.finish();
      }
    } catch (BadInputException hopeless) {
      if (!drafts.isEmpty() || series.faults.isEmpty()) {
        trials.add(new Trial(reading, drafts, Integer.MAX_VALUE, hopeless));
      }
      return;
    }
    // One or two first numbers may fit by chance.
    boolean isUnlikely = reading.hasPrefix() && !series.isNamed() && drafts.size() < 3;
    if (isUnlikely && drafts.size() == 1 && drafts.get(0).hasAttacks()) {
      return;
    }
    long flaws = series.faults.size() + drafts.stream().mapToLong(one -> one.flaws(hints)).sum();
    Numbering numbering = new Numbering(hints);
    numbering.learn(drafts);
    try {
      drafts.stream().filter(draft -> draft.isWhole).forEach(numbering::check);
    } catch (BadInputException offTheBoard) {
      series.faults.add(offTheBoard);
      flaws += Math.max(1, Math.min(offTheBoard(drafts, 0, hints), offTheBoard(drafts, 1, hints)));
    }
    BadInputException fault = series.faults.stream().findFirst().orElse(null);
    trials.add(new Trial(reading, drafts, flaws + (isUnlikely && fault == null ? 1 : 0), fault));
  }

  private static long offTheBoard(List<Draft> drafts, int base, Hints hints) {
    return drafts.stream().mapToLong(draft -> draft.offTheBoard(base, hints)).sum();
  }
}
