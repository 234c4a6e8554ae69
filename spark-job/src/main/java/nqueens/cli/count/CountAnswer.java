package nqueens.cli.count;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqueens.CountResult;
import nqueens.Coverage;
import nqueens.DistrustedHost;
import nqueens.TotalCheck;
import nqueens.board.Board;
import nqueens.cli.console.Json;
import nqueens.count.Fault;
import nqueens.plan.Question;
import nqueens.spark.ClusterUsage;
import nqueens.support.HumanUnits;
import nqueens.support.NumberFormats;

/** A count as the commands print it. A part is never shown as the total. */
final class CountAnswer {
  private CountAnswer() {}

  /** Returns the fields that {@code count} and {@code status} share. */
  static Json json(CountResult result) {
    Json json = new Json().put("n", result.board().size()).put("count", result.count());
    if (result.count().isEmpty() && !result.isContradicted()) {
      json.put("partialCount", result.partialCount());
    }
    Question question = result.coverage().question();
    switch (question) {
      case TOTAL -> {}
      case HALF_TURN, QUARTER_TURN -> json.put("symmetric", question.toString());
      case BY_COLUMN -> json.put("byColumn", result.table().map(rows -> rows.get(0)));
      case BY_SQUARE -> json.put("bySquare", result.table());
    }
    if (result.includesUnique()) {
      json.put("unique", result.unique())
          .put("halfTurn", result.halfTurn())
          .put("quarterTurn", result.quarterTurn());
    }
    result.byBlackQueens().ifPresent(subtotals -> json.put("byBlackQueens", subtotals));
    return json.put("checks", result.checks())
        .put("distrusted", result.coverage().distrusted())
        .put("engine", result.engine().toString())
        .put("planVersion", result.planVersion())
        .put("doubleCheck", result.isDoubleCheck())
        .put("kernel", kernel(result))
        .put("complete", result.isComplete())
        .put("unitsDone", result.coverage().unitsDone())
        .put("unitsTotal", result.coverage().unitsTotal());
  }

  /** Returns the fields of {@code count}. */
  static Json json(
      CountResult result, long startNanos, long countingNanos, Optional<ClusterUsage> usage) {
    Json json =
        json(result)
            .put("unitsResumed", result.unitsResumed())
            .put("timedOut", result.timedOut())
            .put("seconds", seconds(System.nanoTime() - startNanos))
            .put("countingSeconds", seconds(countingNanos));
    usage.ifPresent(used -> json.put("cluster", used));
    return json;
  }

  /** Returns a table, or the count and on a second line the unique count. All must be there. */
  static String plain(CountResult result) {
    List<List<BigInteger>> lines =
        result
            .table()
            .orElse(
                Stream.concat(result.count().stream(), result.unique().stream())
                    .map(List::of)
                    .toList());
    return lines.stream()
        .map(line -> line.stream().map(String::valueOf).collect(joining(" ", "", "\n")))
        .collect(joining());
  }

  /** Returns, for example, {@code N = 12, constrained, half-turn count}. */
  static String subject(Coverage coverage) {
    Question question = coverage.question();
    return board(coverage.board()) + (question == Question.TOTAL ? "" : ", " + question + " count");
  }

  /** Returns, for example, {@code N = 12, constrained}. */
  static String board(Board board) {
    return "N = " + board.size() + (board.isPlain() ? "" : ", constrained");
  }

  /** Returns, for example, {@code 80 unchanged by a half turn, 8 by a quarter turn}. */
  static Optional<String> unchangedByTurns(CountResult result) {
    String quarter = result.quarterTurn().map(sum -> ", " + sum + " by a quarter turn").orElse("");
    return result.halfTurn().map(sum -> sum + " unchanged by a half turn" + quarter);
  }

  /** Returns a check that lets a total be given, as a note. */
  static String note(TotalCheck check) {
    return (check.passed() ? "Checked: " : "DIFFERS: ") + check.finding() + ".";
  }

  /** Returns a check as a line of a report whose labels are this wide. */
  static String line(TotalCheck check, int labelWidth) {
    String failed = check.withholdsTotal() ? "WRONG" : "DIFFERS";
    return labelled(check.passed() ? "checked" : failed, labelWidth, check.finding());
  }

  static String line(DistrustedHost host, int labelWidth) {
    return labelled("DISTRUST", labelWidth, describe(host));
  }

  static String describe(DistrustedHost host) {
    long waiting = host.unitsWaiting();
    long twice = host.unitsCountedTwice();
    return host
        + (waiting == 0
            ? ""
            : "; " + HumanUnits.counted(waiting, "unit") + " must be counted again")
        + (twice == 0
            ? ""
            : "; it has counted "
                + HumanUnits.counted(twice, "unit")
                + " twice, which no other host has");
  }

  private static String labelled(String label, int width, String text) {
    return label + " ".repeat(width - label.length()) + text;
  }

  static Json json(Fault fault) {
    return new Json()
        .put("host", fault.host())
        .put("block", fault.block())
        .put("finding", fault.finding())
        .put("time", stamp(fault.time()));
  }

  static String stamp(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS).toString();
  }

  static Optional<String> stamp(Optional<Instant> time) {
    return time.map(CountAnswer::stamp);
  }

  static double seconds(long nanos) {
    return Math.rint(nanos / 1e6) / 1e3;
  }

  static String kernel(CountResult result) {
    return result.kernels().isEmpty() ? "none" : String.join("+", result.kernels());
  }

  /** Returns, for example, {@code 380 of 759 units}. */
  static String units(Coverage coverage) {
    return HumanUnits.units(coverage.unitsDone(), coverage.unitsTotal());
  }

  /** Returns, for example, {@code units 1-2, 4 and 275 more gaps}. */
  static String gaps(Coverage coverage) {
    long more = coverage.gaps() - coverage.firstGaps().size();
    return "units "
        + String.join(", ", coverage.firstGaps())
        + (more > 0 ? " and " + NumberFormats.grouped(more) + " more gaps" : "");
  }
}
