package nqueens.pages.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqueens.count.Range;
import nqueens.experiment.Comparison;
import nqueens.experiment.Comparisons;
import nqueens.experiment.Cost;
import nqueens.experiment.RunSample;
import nqueens.support.NumberFormats;

/**
 * The series on one size, in the order of their runs' mean rank, and which each one beats.
 *
 * @param criteria what their runs were ranked by
 * @param byFitness whether a place's figure is its mean fitness, as no series has a median cost
 * @param rivals the other series that the first does not beat
 */
record Ranking(
    int size, String criteria, boolean byFitness, List<Place> places, List<String> rivals) {
  private static final int MAX_RIVALS_NAMED = 3;

  /** A series, with the numbers of the places that it beats by more than chance. */
  record Place(int number, String label, String solved, String figure, String beats) {}

  /** Takes all the comparisons of one size. */
  static Ranking of(List<Comparison> comparisons) {
    List<RunSample> order = bestFirst(comparisons);
    List<String> labels = order.stream().map(RunSample::label).toList();
    List<Comparison> wins = new Comparisons(comparisons).significant();
    boolean byFitness =
        order.stream().allMatch(sample -> Double.isNaN(sample.spread(Cost.EVALUATIONS).median()));
    List<String> rivals = new ArrayList<>(labels.subList(1, labels.size()));
    wins.stream()
        .filter(win -> win.first().label().equals(labels.get(0)))
        .forEach(win -> rivals.remove(win.second().label()));
    List<Place> places = new ArrayList<>();
    for (RunSample sample : order) {
      BitSet beaten = new BitSet();
      wins.stream()
          .filter(win -> win.first().label().equals(sample.label()))
          .forEach(win -> beaten.set(labels.indexOf(win.second().label()) + 1));
      places.add(
          new Place(
              places.size() + 1,
              sample.label(),
              sample.solved() + "/" + sample.runs(),
              byFitness
                  ? NumberFormats.fixed(sample.fitness().mean(), 1)
                  : FigureTables.figure(Cost.EVALUATIONS, sample.spread(Cost.EVALUATIONS).median()),
              ranges(beaten)));
    }
    String criteria = ComparisonText.criteria(comparisons, ", then ");
    return new Ranking(order.get(0).size(), criteria, byFitness, places, rivals);
  }

  /** Says which series won, as the end of a sentence. */
  String verdict() {
    if (places.stream().allMatch(place -> place.beats().isEmpty())) {
      return "no series beats another.";
    }
    String first = places.get(0).label();
    if (rivals.isEmpty()) {
      return first + " wins, by " + criteria + ".";
    }
    String others =
        rivals.size() > MAX_RIVALS_NAMED
            ? rivals.size() + " others"
            : ComparisonText.listed(rivals, " and ");
    return "%s ranks first by %s, but its lead over %s may be chance."
        .formatted(first, criteria, others);
  }

  /** Shortens runs of three numbers or more: {@code 2, 3, 5–9}. */
  static String ranges(BitSet numbers) {
    return Range.runsOf(numbers).map(Ranking::text).collect(joining(", "));
  }

  private static String text(Range run) {
    int last = run.to() - 1;
    String between = last - run.from() == 1 ? ", " : "–";
    return run.from() + (last == run.from() ? "" : between + last);
  }

  /** With equal numbers of runs, the sum of a series' effects orders it as its mean rank does. */
  private static List<RunSample> bestFirst(List<Comparison> comparisons) {
    Map<String, RunSample> samples = new LinkedHashMap<>();
    Map<String, Double> effects = new HashMap<>();
    for (Comparison comparison : comparisons) {
      samples.put(comparison.first().label(), comparison.first());
      samples.put(comparison.second().label(), comparison.second());
      effects.merge(comparison.first().label(), comparison.effect(), Double::sum);
      effects.merge(comparison.second().label(), 1 - comparison.effect(), Double::sum);
    }
    return samples.values().stream()
        .sorted(Comparator.comparingDouble(sample -> -effects.getOrDefault(sample.label(), 0.0)))
        .toList();
  }
}
