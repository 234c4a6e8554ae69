package nqueens.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import nqueens.count.Shard;

/** Runs the count of two checkouts in turn, shard by shard, and compares their CPU times. */
final class CheckoutRace {
  /** Else a long count would resume from one that was interrupted. */
  static final String NO_CHECKPOINT = "--no-checkpoint";

  /** One side's seconds in each round, summed over the shards. */
  private record Sums(Contender side, double[] cpu, double[] wall) {
    Sums(Contender side, int rounds) {
      this(side, new double[rounds], new double[rounds]);
    }
  }

  private final List<Shard> shards;
  private final AnswerChecker checker;
  private final PrintWriter out;

  CheckoutRace(int n, List<Shard> shards, PrintWriter out) {
    this.shards = shards;
    this.checker = new AnswerChecker(n);
    this.out = out;
  }

  /** Each side's command is a {@code count --json}, to which the shard is added. */
  void run(Contender ourSide, Contender otherSide, int rounds)
      throws IOException, InterruptedException {
    Sums ours = new Sums(ourSide, rounds);
    Sums other = new Sums(otherSide, rounds);
    String ratio = otherSide.name() + " / " + ourSide.name();
    for (int round = 0; round < rounds; round++) {
      for (Shard shard : shards) {
        time(ours, round, shard);
        time(other, round, shard);
      }
      print("round %d: %s in CPU time %.3f", round + 1, ratio, other.cpu[round] / ours.cpu[round]);
    }
    if (shards.size() > 1) {
      print("Times are sums over the %d shards.", shards.size());
    }
    for (Sums sums : List.of(ours, other)) {
      printSpread(sums.side.name() + ", CPU seconds", sums.cpu);
      printSpread(sums.side.name() + ", wall seconds", sums.wall);
    }
    printSpread(ratio + ", wall time", ratios(other.wall, ours.wall));
    printSpread(ratio + ", CPU time", ratios(other.cpu, ours.cpu));
    checker.summary().forEach(line -> print("%s", line));
  }

  private void time(Sums sums, int round, Shard shard) throws IOException, InterruptedException {
    String name = sums.side.name();
    Contender.Lap lap = count(sums.side, shard);
    CountAnswer answer = CountAnswer.parse(name, lap.output());
    print(
        "round %d%s: %-6s CPU %.2f s, wall %.2f s; %s from %d units, plan version %d, kernel %s",
        round + 1,
        shard.equals(Shard.WHOLE) ? "" : ", shard " + shard,
        name,
        lap.cpuSeconds(),
        lap.wallSeconds(),
        answer.value(),
        answer.units(),
        answer.plan().version(),
        answer.kernel());
    if (answer.units() == 0 && !answer.isTotal()) {
      throw new IOException(
          "Shard %s holds no units of %s. Name fewer parts.".formatted(shard, answer.plan()));
    }
    checker.check(name, shard, answer);
    sums.cpu[round] += lap.cpuSeconds();
    sums.wall[round] += lap.wallSeconds();
  }

  private static Contender.Lap count(Contender side, Shard shard)
      throws IOException, InterruptedException {
    if (shard.equals(Shard.WHOLE)) {
      // A release without the option stores nothing unasked.
      boolean knowsIt = side.with(List.of("--help")).run().output().contains(NO_CHECKPOINT);
      return side.with(knowsIt ? List.of(NO_CHECKPOINT) : List.of()).run();
    }
    // A shard needs a checkpoint, and would resume from one that was used before.
    try (TemporaryFolder folder = new TemporaryFolder()) {
      String checkpoint = folder.resolve("checkpoint").toString();
      return side.with(List.of("--shard", shard.toString(), "--checkpoint", checkpoint)).run();
    }
  }

  private static double[] ratios(double[] above, double[] below) {
    return IntStream.range(0, above.length).mapToDouble(i -> above[i] / below[i]).toArray();
  }

  private void printSpread(String label, double[] values) {
    print("%-27s %s", label + ":", Race.spread(values));
  }

  private void print(String format, Object... values) {
    out.println(String.format(Locale.ROOT, format, values));
    out.flush();
  }
}
