package nqueens.bench;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import nqueens.Published;

/** What is timed, and how its answer is checked with none of the program's code. */
enum Task {
  COUNT(1, 27) {
    @Override
    List<String> arguments(int n) {
      return List.of("count", String.valueOf(n));
    }

    @Override
    Verdict judge(int n, String output) {
      String ungrouped = output.replaceAll("(?<=\\d)[,_'.](?=\\d{3}(?!\\d))", "");
      Pattern count = Pattern.compile("(?<![\\d.-])" + Published.all(n) + "(?!\\.?\\d)");
      return count.matcher(output + "\n" + ungrouped).find() ? Verdict.RIGHT : Verdict.WRONG;
    }
  },

  SOLVE(100, 100_000_000) {
    @Override
    List<String> arguments(int n) {
      return List.of("solve", String.valueOf(n), "--method", "min-conflicts", "--format", "list");
    }

    @Override
    Verdict judge(int n, String output) {
      int[] numbers =
          Pattern.compile("\\d{1,9}")
              .matcher(output)
              .results()
              .mapToInt(number -> Integer.parseInt(number.group()))
              .toArray();
      if (numbers.length < n) {
        return Verdict.ABSENT;
      }
      int[] columns = Arrays.copyOfRange(numbers, numbers.length - n, numbers.length);
      return isSolution(columns) ? Verdict.RIGHT : Verdict.WRONG;
    }
  };

  enum Verdict {
    RIGHT,
    WRONG,
    ABSENT
  }

  final int smallest;
  final int largest;

  Task(int smallest, int largest) {
    this.smallest = smallest;
    this.largest = largest;
  }

  abstract List<String> arguments(int n);

  abstract Verdict judge(int n, String output);

  private static boolean isSolution(int[] columns) {
    int n = columns.length;
    int base = Arrays.stream(columns).min().orElseThrow();
    if (base > 1 || Arrays.stream(columns).max().orElseThrow() != base + n - 1) {
      return false;
    }
    for (int slope = -1; slope <= 1; slope++) {
      BitSet lines = new BitSet();
      for (int row = 0; row < n; row++) {
        lines.set(columns[row] + slope * row + n);
      }
      if (lines.cardinality() < n) {
        return false;
      }
    }
    return true;
  }
}
