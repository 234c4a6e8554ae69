package nqueens.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.stream.IntStream;
import nqueens.bench.Task.Verdict;
import org.apache.commons.statistics.descriptive.Max;
import org.apache.commons.statistics.descriptive.Median;
import org.apache.commons.statistics.descriptive.Min;

/** Runs two programs in turn, so that a machine's changing load falls on both alike. */
final class Race {
  private final Task task;
  private final int n;
  private final Contender ours;
  private final Contender peer;
  private final PrintWriter out;
  private boolean peerUnchecked;

  Race(Task task, int n, Contender ours, Contender peer, PrintWriter out) {
    this.task = task;
    this.n = n;
    this.ours = ours;
    this.peer = peer;
    this.out = out;
  }

  void run(int rounds) throws IOException, InterruptedException {
    double[] ourSeconds = new double[rounds];
    double[] peerSeconds = new double[rounds];
    for (int round = 0; round < rounds; round++) {
      ourSeconds[round] = time(ours);
      peerSeconds[round] = time(peer);
      print(
          "round %d: queens %.3f s, peer %.3f s", round + 1, ourSeconds[round], peerSeconds[round]);
    }
    print("queens, seconds:  %s", spread(ourSeconds));
    print("peer, seconds:    %s", spread(peerSeconds));
    print(
        "peer / queens:    %s",
        spread(
            IntStream.range(0, rounds).mapToDouble(i -> peerSeconds[i] / ourSeconds[i]).toArray()));
    print(
        peerUnchecked
            ? "Our answers were right. The peer prints no placement, so its answers are unchecked."
            : "Every answer was right.");
  }

  static String spread(double... values) {
    if (values.length == 1) {
      return String.format(Locale.ROOT, "%.3f (one round, so no spread)", values[0]);
    }
    return String.format(
        Locale.ROOT,
        "median %.3f, from %.3f to %.3f",
        Median.withDefaults().withCopy(true).evaluate(values),
        Min.of(values).getAsDouble(),
        Max.of(values).getAsDouble());
  }

  private double time(Contender contender) throws IOException, InterruptedException {
    Contender.Lap lap = contender.run();
    Verdict verdict = task.judge(n, lap.output());
    if (verdict == Verdict.ABSENT && contender == peer) {
      peerUnchecked = true;
    } else if (verdict != Verdict.RIGHT) {
      throw new IOException(
          contender.name() + " gave a wrong answer:\n" + Contender.tail(lap.output()));
    }
    return lap.wallSeconds();
  }

  private void print(String format, Object... values) {
    out.println(String.format(Locale.ROOT, format, values));
    out.flush();
  }
}
