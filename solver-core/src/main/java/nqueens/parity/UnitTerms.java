package nqueens.parity;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.units.Family;
import nqueens.parity.units.LopsidedFamily;
import nqueens.parity.units.LopsidedTerm;
import nqueens.parity.units.Term;
import nqueens.parity.units.UnitNumbering;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;

/** Takes a unit apart, and writes it as "What a unit is" in {@code docs/parity.md} describes. */
final class UnitTerms implements Plan.Terms {
  private record Weighted(String lines, int weight) {}

  private final int size;
  private final List<String> heading = new ArrayList<>();
  private final List<Weighted> terms = new ArrayList<>();
  private final Plan plan;

  UnitTerms(PlanId id, UnitNumbering numbering, long unit) {
    size = id.board().size();
    boolean lopsided = numbering.isLopsided(unit);
    heading.add(line("unit", unit, lopsided ? "lopsided" : "balanced"));
    heading.add(line("size", size));
    int[] open = id.board().isPlain() ? new int[0] : id.board().candidateMasks();
    for (int row = 0; row < open.length; row++) {
      heading.add(line("open", row + 1, numbers(open[row])));
    }
    plan = new ParityPlan(id, lopsided ? lopsided(numbering, unit) : balanced(numbering, unit));
  }

  @Override
  public Plan plan() {
    return plan;
  }

  @Override
  public String describe(IntToLongFunction values) {
    StringBuilder text = new StringBuilder(String.join("", heading));
    long sum = 0;
    for (int index = 0; index < terms.size(); index++) {
      Weighted term = terms.get(index);
      long value = values.applyAsLong(index);
      text.append(line("term", term.lines(), term.weight(), value));
      sum = Math.addExact(sum, Math.multiplyExact(value, term.weight()));
    }
    return text.append(line("value", sum)).toString();
  }

  private UnitNumbering balanced(UnitNumbering numbering, long unit) {
    Family family = numbering.familyOf(unit);
    RowGrid grid = numbering.rows(family);
    describeGrid(grid);
    List<List<Term>> singles = new ArrayList<>();
    for (Term term : numbering.units(family).get(numbering.placeInFamily(unit))) {
      String colour = term.columns().anchor().parity() == 0 ? "black" : "white";
      terms.add(new Weighted(colour + "\t" + numbers(term.columns().onBoard()), term.weight()));
      singles.add(List.of(new Term(term.columns(), 1)));
    }
    return ListedUnits.balanced(family.anchor(), grid, singles);
  }

  /** Writes the cells that count as a few rectangles, each of one weight. */
  private void describeGrid(RowGrid grid) {
    int[] evens = grid.sets(0);
    int[] odds = grid.sets(1);
    int[] cuts = IntStream.of(0, grid.leadingOdds(), odds.length).distinct().toArray();
    for (int cut = 1; cut < cuts.length; cut++) {
      int first = cuts[cut - 1];
      String oddSets = sets(1, Arrays.stream(odds, first, cuts[cut]));
      IntStream weights = IntStream.range(0, evens.length).map(even -> grid.weight(even, first));
      for (int weight : weights.filter(each -> each > 0).distinct().toArray()) {
        IntStream alike =
            IntStream.range(0, evens.length).filter(even -> grid.weight(even, first) == weight);
        heading.add(line("rows", sets(0, alike.map(even -> evens[even])), oddSets, weight));
      }
    }
  }

  private UnitNumbering lopsided(UnitNumbering numbering, long unit) {
    LopsidedFamily family = numbering.lopsidedFamilyOf(unit);
    if (size % 2 == 0) {
      heading.add(line("diagonal", family.isBlack() ? "main" : "anti"));
    }
    List<LopsidedTerm> whole = numbering.lopsidedTerms(unit);
    for (LopsidedTerm term : whole) {
      String lines = numbers(family.rows().onBoard()) + "\t" + numbers(term.columns().onBoard());
      terms.add(new Weighted(lines, term.weight()));
    }
    return ListedUnits.lopsided(family.rows(), whole.stream().map(LopsidedTerm::columns).toList());
  }

  private static String sets(int parity, IntStream masks) {
    return masks.mapToObj(mask -> numbers(new Lines(parity, mask).onBoard())).collect(joining(" "));
  }

  private static String numbers(int lines) {
    return lines == 0
        ? "-"
        : IntStream.range(0, Integer.SIZE)
            .filter(line -> (lines >>> line & 1) != 0)
            .mapToObj(line -> String.valueOf(line + 1))
            .collect(joining(","));
  }

  private static String line(Object... fields) {
    return Arrays.stream(fields).map(String::valueOf).collect(joining("\t", "", "\n"));
  }
}
