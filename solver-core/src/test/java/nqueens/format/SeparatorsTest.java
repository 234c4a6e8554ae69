package nqueens.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nqueens.Queens;
import nqueens.board.Placement;
import nqueens.support.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** No separator is dropped in a way that changes a verdict. */
class SeparatorsTest {
  private static final int TRIALS = Integer.getInteger("queens.fuzz", 300);
  private static final String REFUSED = "refused";
  private static final List<String> INNER = List.of(" ", ",", ", ", ";", "\t", "|");
  private static final List<String> DELIBERATE = List.of(";", "; ", "|", " | ", " / ", ". ", " - ");
  private static final List<String> OTHERS =
      List.of(" ", "  ", ",", ", ", "\t", "\n", ";\n", "\n\n", "\" \"", "] [", "), (");

  /** What a placement is written as, before separators come between. */
  enum Items {
    COLUMNS,
    PAIRS,
    SQUARES,
    FACTS,
    BITS
  }

  @ParameterizedTest
  @EnumSource
  void placementsThatAnySeparatorPartsAreNeverReadAsOne(Items items) throws IOException {
    Random random = new Random(items.ordinal());
    int read = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      int size = 4 + random.nextInt(7);
      List<Placement> placements = new ArrayList<>();
      for (int count = 2 + random.nextInt(3); count > 0; count--) {
        placements.add(PrintedPlacementsTest.shuffled(size, random));
      }
      String inner = pick(INNER, random);
      String outer = pick(random.nextBoolean() ? DELIBERATE : OTHERS, random);
      String text =
          closed(
              placements.stream()
                  .map(one -> String.join(inner, items(one, items)))
                  .collect(joining(outer)),
              outer,
              random);
      String found = placements(text);
      assertThat(found).as(text).isIn(REFUSED, placements.toString());
      read += found.equals(REFUSED) ? 0 : 1;
    }
    assertThat(read).isGreaterThan(items == Items.BITS ? TRIALS / 5 : TRIALS / 2);
  }

  @ParameterizedTest
  @EnumSource(names = {"COLUMNS", "BITS"})
  void aSolutionWithADeliberateSignInsideIsNotValid(Items items) throws IOException {
    Random random = new Random(items.ordinal());
    for (int trial = 0; trial < TRIALS; trial++) {
      int size = 4 + random.nextInt(7);
      Placement solution = Queens.solve(size).orElseThrow();
      List<String> all = items(solution, items);
      // A sign between two rows of a grid is in its place.
      int cut = random.ints(2, all.size()).filter(at -> at % size != 0).findFirst().orElseThrow();
      String inner = pick(List.of(" ", ",", ", ", "\t"), random);
      // After 0 or 1, a point is part of the number.
      String outer = pick(DELIBERATE, random).replace(".", items == Items.BITS ? ";" : ".");
      String text =
          String.join(inner, all.subList(0, cut))
              + outer
              + String.join(inner, all.subList(cut, all.size()));
      assertThat(placements(closed(text, outer, random)))
          .as(text)
          .isNotEqualTo(List.of(solution).toString());
    }
  }

  @Test
  void aSpreadsheetGivesTheSameWithAnyDelimiter() throws IOException {
    Random random = new Random(3);
    for (int trial = 0; trial < TRIALS; trial++) {
      int size = 4 + random.nextInt(7);
      Placement placement = PrintedPlacementsTest.shuffled(size, random);
      IntFunction<List<String>> row =
          switch (trial % 3) {
            case 0 ->
                at ->
                    at == 0
                        ? List.of("name", "row", "column")
                        : List.of("the queen", "" + at, "" + (placement.column(at - 1) + 1));
            case 1 ->
                at ->
                    IntStream.range(0, size)
                        .mapToObj(c -> c == placement.column(at) ? "Q" : "")
                        .toList();
            default -> at -> items(placement, Items.COLUMNS);
          };
      List<List<String>> cells =
          IntStream.range(0, trial % 3 == 0 ? size + 1 : size)
              .mapToObj(row)
              .<List<String>>map(ArrayList::new)
              .toList();
      boolean isDamaged = random.nextBoolean();
      if (isDamaged) {
        List<String> line = cells.get(1 + random.nextInt(size - 1));
        line.set(random.nextInt(line.size()), pick(List.of("", "X", "n/a", "2.5", "99"), random));
      }
      List<String> results = new ArrayList<>();
      for (String delimiter : List.of(",", ";", "\t")) {
        String text =
            cells.stream().map(line -> String.join(delimiter, line) + "\r\n").collect(joining());
        results.add(placements(text) + " and " + board(text));
      }
      assertThat(results).as("%s", cells).containsOnly(results.get(0));
      assertThat(isDamaged || results.get(0).startsWith("[" + placement)).as("%s", cells).isTrue();
    }
  }

  private static List<String> items(Placement placement, Items items) {
    int size = placement.size();
    IntFunction<String> item =
        switch (items) {
          case COLUMNS -> row -> "" + (placement.column(row) + 1);
          case PAIRS -> row -> "(" + (row + 1) + "," + (placement.column(row) + 1) + ")";
          case SQUARES -> row -> Character.toString('a' + placement.column(row)) + (row + 1);
          case FACTS -> row -> "q(" + (row + 1) + "," + (placement.column(row) + 1) + ")";
          case BITS -> at -> placement.column(at / size) == at % size ? "1" : "0";
        };
    return IntStream.range(0, items == Items.BITS ? size * size : size).mapToObj(item).toList();
  }

  /** Adds the brackets or quotes that a separator needs, or sometimes outer ones. */
  private static String closed(String text, String separator, Random random) {
    return switch (separator.charAt(0)) {
      case '"' -> '"' + text + '"';
      case ')' -> "(" + text + ")";
      default -> separator.startsWith("]") || random.nextBoolean() ? "[" + text + "]" : text;
    };
  }

  private static String placements(String text) throws IOException {
    try {
      return PlacementReaderTest.read(text, OptionalInt.empty()).stream()
          .map(
              found -> found.placement().map(Placement::toString).orElse(found.queens() + " loose"))
          .toList()
          .toString();
    } catch (BadInputException refusal) {
      return REFUSED;
    }
  }

  private static String board(String text) throws IOException {
    BoardReader reader = new BoardReader(OptionalInt.empty(), OptionalInt.empty(), note -> {});
    try {
      return reader.read(new ByteArrayInputStream(text.getBytes(UTF_8))).toString();
    } catch (BadInputException refusal) {
      return REFUSED;
    }
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
