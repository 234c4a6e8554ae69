package nqueens.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nqueens.board.Placement;
import nqueens.board.Square;

/** Prints placements as other programs do, and can get one number wrong on the way. */
final class Printout {
  static final int INTACT = -1;

  private static final List<String> TITLES =
      List.of(
          "",
          "",
          "N-Queens solver, version 2.1\n",
          "Solving...\n\n",
          "# made on 2026-01-31\n",
          "Results\n=======\n",
          "Reading from queens.lp\nSeed: 42, threads: 2\n");
  private static final List<String> FOOTERS =
      List.of(
          "",
          "",
          "Done.\n",
          "----------\n==========\n",
          "\nTime: 0.013 s\nNodes: 1,204\n",
          "Steps taken:  31\n",
          "Found 92 solutions in 0.5 seconds.\n",
          "724\n");

  enum Form {
    LIST,
    BRACKETS,
    NESTED,
    LABELLED,
    WRAPPED,
    ONE_A_LINE,
    EXPONENTS,
    ARRAY_1D,
    NUMBERED,
    DIGITS,
    PAIR_LINES,
    PAIR_BLOCKS,
    MAP,
    FACTS,
    ANSWERS,
    SQUARES,
    TABLE,
    JSON,
    GRID,
    TITLED_GRID,
    X_GRID,
    FRAMED_GRID,
    BINARY_GRID,
    FLAT_GRID,
    STRINGS,
    FEN,
    SEMICOLONS,
    TAB_TABLE,
    TAB_GRID,
    DIMACS
  }

  private final List<Placement> placements;
  private final List<List<Square>> printed = new ArrayList<>();
  private final Random random;
  private final int size;
  private final int base;
  private final int damaged;
  private int numbers;

  /** {@code damaged} counts the numbers that are printed before the wrong one. */
  Printout(List<Placement> placements, long seed, int damaged) {
    this.placements = placements;
    this.damaged = damaged;
    random = new Random(seed);
    size = placements.get(0).size();
    base = random.nextInt(2);
    for (Placement placement : placements) {
      printed.add(
          new ArrayList<>(
              IntStream.range(0, size).mapToObj(r -> new Square(r, placement.column(r))).toList()));
    }
  }

  /** Returns how many numbers were printed. */
  int numbers() {
    return numbers;
  }

  /** Returns the queens of each placement as they were printed, damage included. */
  List<List<Square>> queens() {
    return printed;
  }

  String text(Form form) {
    String title = pick(TITLES);
    String footer = pick(FOOTERS);
    String lineEnd = pick(List.of("\n", "\r\n", " \n"));
    boolean wouldBeAColumn =
        footer.equals("724\n")
            && (size > 100
                || List.of(Form.ONE_A_LINE, Form.EXPONENTS, Form.TABLE, Form.TAB_TABLE, Form.DIMACS)
                    .contains(form));
    return (title + body(form) + "\n" + (wouldBeAColumn ? "" : footer)).replace("\n", lineEnd);
  }

  @SuppressWarnings("checkstyle:CyclomaticComplexity")
  String body(Form form) {
    return switch (form) {
      case LIST -> each("\n", p -> columns(p, " "));
      case BRACKETS -> each("\n", p -> "[" + columns(p, ", ") + "]");
      case NESTED -> "[" + each(",", p -> "[" + columns(p, ",") + "]") + "]";
      case LABELLED -> each("\n", p -> "Solution " + other(p + 1) + ": " + columns(p, " "));
      case WRAPPED -> each("\n\n", p -> rows("", r -> column(p, r) + wrap(r)).strip());
      case ONE_A_LINE -> each("\n\n", p -> columns(p, "\n"));
      case EXPONENTS -> each("\n\n", p -> rows("\n", r -> "%.18e".formatted(1.0 * column(p, r))));
      case ARRAY_1D ->
          each("\n----------\n", p -> "q = array1d(1.." + size + ", [" + columns(p, ", ") + "]);");
      case NUMBERED -> each("\n", p -> "%2d     %s".formatted(other(p + 1), columns(p, " ")));
      case DIGITS -> each("\n", p -> columns(p, ""));
      case PAIR_LINES -> each("\n", p -> "[" + pairs(p, "(%s, %s)", ", ") + "]");
      case PAIR_BLOCKS -> each("\n\n", p -> pairs(p, "%s %s", "\n"));
      case MAP -> each("\n", p -> "{" + pairs(p, "%s: %s", ", ") + "}");
      case FACTS -> each("\n\n", p -> pairs(p, "queen(%s,%s).", "\n"));
      case ANSWERS -> each("\n", p -> "Answer: " + other(p + 1) + "\n" + pairs(p, "q(%s,%s)", " "));
      case SQUARES -> each("\n", p -> rows(" ", r -> square(p, r)));
      case TABLE -> each("\n", p -> "id,row,column,note\n" + pairs(p, "7,%s,%s,ok", "\n"));
      case JSON -> each("\n", p -> "{\"n\": " + size + ", \"queens\": [" + columns(p, ", ") + "]}");
      case GRID -> each("\n\n", p -> rows("\n", r -> drawn(p, r, "Q", ".", "")));
      case TITLED_GRID ->
          each("\n", p -> "Board " + (p + 1) + "\n" + rows("\n", r -> drawn(p, r, "Q", "_", " ")));
      case X_GRID -> each("\n\n", p -> rows("\n", r -> drawn(p, r, "X", "-", " ")));
      case FRAMED_GRID -> each("\n\n", this::framed);
      case BINARY_GRID -> each("\n\n", p -> rows("\n", r -> bits(p, r)));
      case FLAT_GRID -> each("\n", p -> rows(" ", r -> bits(p, r)));
      case STRINGS ->
          "["
              + each(",", p -> "[" + rows(",", r -> '"' + drawn(p, r, "Q", ".", "") + '"') + "]")
              + "]";
      case SEMICOLONS -> "[" + each("; ", p -> columns(p, " ")) + "]";
      case TAB_TABLE -> each("\n", p -> "name\trow\tcolumn\n" + pairs(p, "a queen\t%s\t%s", "\n"));
      case TAB_GRID -> each("\n\n", p -> rows("\n", r -> drawn(p, r, "Q", "", "\t")));
      case DIMACS -> each("\n", p -> "s SATISFIABLE\n" + rows("\n", r -> literals(p, r)) + " 0");
      case FEN -> each("\n", p -> rows("/", r -> rank(p, size - 1 - r)) + " w - - 0 1");
    };
  }

  private String each(String between, IntFunction<String> placement) {
    return IntStream.range(0, placements.size()).mapToObj(placement).collect(joining(between));
  }

  private String rows(String between, IntFunction<String> row) {
    return IntStream.range(0, size).mapToObj(row).collect(joining(between));
  }

  private String wrap(int row) {
    return row % 3 == 2 ? "\n" : " ";
  }

  private String columns(int placement, String between) {
    return rows(between, row -> Integer.toString(column(placement, row)));
  }

  private String pairs(int placement, String pattern, String between) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    if (random.nextBoolean()) {
      Collections.shuffle(order, random);
    }
    return rows(
        between,
        index -> {
          int row = order.get(index);
          return pattern.formatted(row(placement, row, base), column(placement, row));
        });
  }

  private String square(int placement, int row) {
    return Character.toString('a' + placements.get(placement).column(row)) + row(placement, row, 1);
  }

  private String drawn(int placement, int row, String queen, String free, String between) {
    return rows(between, column -> column == placements.get(placement).column(row) ? queen : free);
  }

  private String framed(int placement) {
    String rule = "\n   " + "+---".repeat(size) + "+\n";
    return rule.substring(1)
        + rows(
            rule,
            index -> {
              int row = size - 1 - index;
              return "%2d | %s |".formatted(other(row + 1), drawn(placement, row, "Q", " ", " | "));
            })
        + rule
        + "     "
        + rows("   ", column -> Character.toString('a' + column));
  }

  private String bits(int placement, int row) {
    return rows(
        " ",
        column -> {
          int bit = column == placements.get(placement).column(row) ? 1 : 0;
          int shown = other(bit);
          if (shown != bit) {
            printed.get(placement).remove(new Square(row, column));
          }
          if (shown != bit && shown == 1) {
            printed.get(placement).add(new Square(row, column));
          }
          return Integer.toString(shown);
        });
  }

  private String literals(int placement, int row) {
    int queen = placements.get(placement).column(row);
    return "v " + rows(" ", column -> (column == queen ? "" : "-") + (row * size + column + 1));
  }

  private String rank(int placement, int row) {
    int column = placements.get(placement).column(row);
    int after = size - 1 - column;
    return (column == 0 ? "" : other(column)) + "Q" + (after == 0 ? "" : other(after));
  }

  private int row(int placement, int row, int first) {
    int shown = other(row + first);
    printed
        .get(placement)
        .set(row, new Square(shown - first, printed.get(placement).get(row).column()));
    return shown;
  }

  private int column(int placement, int row) {
    int shown = other(placements.get(placement).column(row) + base);
    printed
        .get(placement)
        .set(row, new Square(printed.get(placement).get(row).row(), shown - base));
    return shown;
  }

  /** Prints a number, which is wrong if it is its turn. One digit stays one digit. */
  private int other(int number) {
    int bound = size < 10 ? Math.min(10, size + 3) : size + 3;
    int shift = 1 + new Random(31L * damaged + size).nextInt(bound - 1);
    return numbers++ == damaged ? (number + shift) % bound : number;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
