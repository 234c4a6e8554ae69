package nqueens.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nqueens.cli.console.TextTable;
import nqueens.count.Shard;
import nqueens.support.NumberFormats;
import org.apache.commons.statistics.descriptive.Median;

/**
 * Runs one count on 1, 2, 4 and more cores in turn, and compares their counting times.
 *
 * @param onCores gives the command for a number of cores, which prints JSON
 */
record Scaling(int n, IntFunction<Contender> onCores, PrintWriter out) {
  void run(int mostCores, int rounds) throws IOException, InterruptedException {
    int[] cores =
        IntStream.concat(
                IntStream.iterate(1, k -> k < mostCores, k -> 2 * k), IntStream.of(mostCores))
            .toArray();
    double[][] seconds = new double[cores.length][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int step = 0; step < cores.length; step++) {
        seconds[step][round] = time(cores[step]);
        out.printf(
            Locale.ROOT,
            "round %d, cores %d: %.3f s%n",
            round + 1,
            cores[step],
            seconds[step][round]);
        out.flush();
      }
    }

    TextTable table =
        new TextTable("cores", "counting seconds", "speed-up", "from", "to", "efficiency");
    for (int step = 0; step < cores.length; step++) {
      double[] own = seconds[step];
      double[] gains =
          IntStream.range(0, rounds).mapToDouble(i -> seconds[0][i] / own[i]).sorted().toArray();
      table.add(
          String.valueOf(cores[step]),
          NumberFormats.fixed(median(own), 2),
          NumberFormats.fixed(median(gains), 2),
          NumberFormats.fixed(gains[0], 2),
          NumberFormats.fixed(gains[rounds - 1], 2),
          NumberFormats.fixed(100 * median(gains) / cores[step], 0) + "%");
    }
    table.lines(0).forEach(out::println);
    out.println("These are medians over the rounds. Every count was the published one.");
    out.flush();
  }

  private double time(int cores) throws IOException, InterruptedException {
    Contender count = onCores.apply(cores);
    String output = count.run().output();
    new AnswerChecker(n).check(count.name(), Shard.WHOLE, CountAnswer.parse(count.name(), output));
    JsonNode json = new ObjectMapper().readTree(output);
    int granted = json.at("/cluster/slots").asInt(cores);
    if (granted != cores) {
      throw new IOException(
          "The cluster gave %s task slots, where %s were asked for.".formatted(granted, cores));
    }
    // No ratio can be taken of no time.
    return Math.max(0.001, json.path("countingSeconds").asDouble());
  }

  private static double median(double[] values) {
    return Median.withDefaults().withCopy(true).evaluate(values);
  }
}
