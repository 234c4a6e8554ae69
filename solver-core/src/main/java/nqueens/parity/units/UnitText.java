package nqueens.parity.units;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.RowGrid;

/** A unit as "What a unit is" in {@code docs/parity.md} describes it. Its family fills it in. */
public final class UnitText {
  private record Weighted(String lines, int weight) {}

  private final Board board;
  private final long unit;
  private final StringBuilder heading = new StringBuilder();
  private final List<Weighted> terms = new ArrayList<>();

  public UnitText(Board board, long unit) {
    this.board = board;
    this.unit = unit;
  }

  /** Returns the text, given the value of each term without its weight. */
  public String with(IntToLongFunction values) {
    StringBuilder text = new StringBuilder(heading);
    long sum = 0;
    for (int index = 0; index < terms.size(); index++) {
      Weighted term = terms.get(index);
      long value = values.applyAsLong(index);
      text.append(line("term", term.lines(), term.weight(), value));
      sum = Math.addExact(sum, Math.multiplyExact(value, term.weight()));
    }
    return text.append(line("value", sum)).toString();
  }

  void begin(String kind) {
    add("unit", unit, kind);
    add("size", board.size());
    int[] open = board.isPlain() ? new int[0] : board.candidateMasks();
    for (int row = 0; row < open.length; row++) {
      add("open", row + 1, numbers(open[row]));
    }
  }

  void add(Object... fields) {
    heading.append(line(fields));
  }

  /** Adds a term, given its first field and its columns as a mask over the board. */
  void addTerm(String first, int columns, int weight) {
    terms.add(new Weighted(first + "\t" + numbers(columns), weight));
  }

  /** Writes the cells that count as a few rectangles, each of one weight. */
  void addRows(RowGrid grid) {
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
        add("rows", sets(0, alike.map(even -> evens[even])), oddSets, weight);
      }
    }
  }

  /** Writes the sets of columns on which a partner counts, by their weight. */
  void addPartnerColumns(LargeAnchor anchor) {
    for (int weight : new int[] {2, 1}) {
      int[] sets =
          Arrays.stream(anchor.partnerColumns(board.size()))
              .filter(set -> anchor.weight(set, board.size()) == weight)
              .toArray();
      if (sets.length > 0) {
        add("partner", sets(1 - anchor.columnParity(), Arrays.stream(sets)), weight);
      }
    }
  }

  private static String sets(int parity, IntStream masks) {
    return masks.mapToObj(mask -> numbers(new Lines(parity, mask).onBoard())).collect(joining(" "));
  }

  static String numbers(int lines) {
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
