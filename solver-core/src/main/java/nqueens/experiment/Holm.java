package nqueens.experiment;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Holm's correction for many tests, which holds however they depend on each other. */
final class Holm {
  private Holm() {}

  /** Multiplies the k-th smallest of m p-values by m − k + 1, and keeps them in order. */
  static double[] adjust(double... p) {
    List<Integer> ascending =
        IntStream.range(0, p.length)
            .boxed()
            .sorted(Comparator.comparingDouble(test -> p[test]))
            .toList();
    double[] adjusted = new double[p.length];
    double highest = 0;
    int left = p.length;
    for (int test : ascending) {
      highest = Math.max(highest, Math.min(1, left * p[test]));
      adjusted[test] = highest;
      left--;
    }
    return adjusted;
  }
}
