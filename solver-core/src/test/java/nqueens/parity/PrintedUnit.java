package nqueens.parity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Counts terms by "What a unit is" in {@code docs/parity.md}, with no class of the program's. */
final class PrintedUnit {
  private final List<List<String>> lines;
  private final int size;
  private final List<List<String>> open;
  private final boolean balanced;

  /** By row, the column of its queen. Both count from 1. */
  private final int[] columns;

  PrintedUnit(String text) {
    lines = text.lines().map(line -> List.of(line.split("\t", -1))).toList();
    size = Integer.parseInt(lines("size").get(0).get(1));
    columns = new int[size + 1];
    open = lines("open");
    balanced = kind().equals("balanced");
  }

  List<List<String>> lines(String word) {
    return lines.stream().filter(line -> line.get(0).equals(word)).toList();
  }

  String kind() {
    return lines("unit").get(0).get(2);
  }

  long count(List<String> term) {
    List<int[]> squares = new ArrayList<>();
    for (int row = 1; row <= size; row++) {
      int at = row;
      squares.add(where(column -> isOpen(at, column) && mayScore(term, at, column)).toArray());
    }
    return place(term, squares, 1);
  }

  private boolean isOpen(int row, int column) {
    return open.stream()
        .allMatch(line -> !line.get(1).equals("" + row) || has(line.get(2), column));
  }

  /** Each line has one queen, so the first rule of either kind only bars squares. */
  private boolean mayScore(List<String> term, int row, int column) {
    if (balanced) {
      return hasColour(term, row, column) == has(term.get(2), column);
    }
    boolean anchor = isAnchor(term, row, column);
    return anchor == has(term.get(1), row) && anchor == has(term.get(2), column);
  }

  private long place(List<String> term, List<int[]> squares, int row) {
    if (row > size) {
      return balanced ? balancedScore(term) : lopsidedScore(term);
    }
    long sum = 0;
    for (int column : squares.get(row - 1)) {
      boolean safe = true;
      for (int above = 1; above < row && safe; above++) {
        safe = columns[above] != column && Math.abs(columns[above] - column) != row - above;
      }
      if (safe) {
        columns[row] = column;
        sum += place(term, squares, row + 1);
      }
    }
    return sum;
  }

  private long balancedScore(List<String> term) {
    String odd = set(row -> row % 2 == 1 && hasColour(term, row, columns[row]));
    String even = set(row -> row % 2 == 0 && hasColour(term, row, columns[row]));
    List<List<String>> found =
        lines("rows").stream()
            .filter(rows -> isAmong(odd, rows.get(1)) && isAmong(even, rows.get(2)))
            .toList();
    assertThat(found).hasSizeLessThan(2);
    return found.isEmpty() ? 0 : Long.parseLong(found.get(0).get(3));
  }

  private long lopsidedScore(List<String> term) {
    if (!lines("partner").isEmpty()) {
      return partnerScore(term);
    }
    for (List<String> diagonal : lines("diagonal")) {
      for (int row = 1; row <= size; row++) {
        if (columns[row] == (diagonal.get(1).equals("main") ? row : size + 1 - row)) {
          return isAnchor(term, row, columns[row]) ? 2 : 0;
        }
      }
    }
    return 1;
  }

  private long partnerScore(List<String> term) {
    int[] partners =
        where(row -> row % 2 != parity(term.get(1)) && columns[row] % 2 != parity(term.get(2)))
            .map(row -> columns[row])
            .toArray();
    String taken = set(column -> IntStream.of(partners).anyMatch(own -> own == column));
    List<List<String>> found =
        lines("partner").stream().filter(line -> isAmong(taken, line.get(1))).toList();
    assertThat(found).hasSizeLessThan(2);
    return found.isEmpty() ? 0 : Long.parseLong(found.get(0).get(2));
  }

  private static boolean hasColour(List<String> term, int row, int column) {
    return term.get(1).equals((row + column) % 2 == 0 ? "black" : "white");
  }

  private static boolean isAnchor(List<String> term, int row, int column) {
    return row % 2 == parity(term.get(1)) && column % 2 == parity(term.get(2));
  }

  private static int parity(String set) {
    return Integer.parseInt(set.split(",", -1)[0]) % 2;
  }

  private static boolean isAmong(String set, String sets) {
    return (" " + sets + " ").contains(" " + set + " ");
  }

  private static boolean has(String set, int line) {
    return ("," + set + ",").contains("," + line + ",");
  }

  private String set(IntPredicate member) {
    String set = where(member).mapToObj(String::valueOf).collect(Collectors.joining(","));
    return set.isEmpty() ? "-" : set;
  }

  private IntStream where(IntPredicate member) {
    return IntStream.rangeClosed(1, size).filter(member);
  }
}
