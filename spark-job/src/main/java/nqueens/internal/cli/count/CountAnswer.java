package nqueens.internal.cli.count;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import nqueens.CountResult;
import nqueens.Coverage;
import nqueens.internal.cli.console.Json;
import nqueens.internal.text.HumanUnits;
import nqueens.internal.text.NumberFormats;

/** A count as the commands print it. A part is never shown as the total. */
final class CountAnswer {
  private CountAnswer() {}

  /** Returns the fields that {@code count} and {@code status} share. */
  static Json json(CountResult result) {
    Json json =
        new Json().put("n", result.board().size()).put("count", result.count().orElse(null));
    if (result.count().isEmpty()) {
      json.put("partialCount", result.partialCount());
    }
    if (result.includesUnique()) {
      json.put("unique", result.unique().orElse(null));
    }
    return json.put("engine", result.engine().toString())
        .put("planVersion", result.planVersion())
        .put("kernel", kernel(result))
        .put("complete", result.isComplete())
        .put("unitsDone", result.coverage().unitsDone())
        .put("unitsTotal", result.coverage().unitsTotal());
  }

  /** Writes the count and, on a second line, the unique count; or nothing unless all is there. */
  static void writePlain(CountResult result, OutputStream out) throws IOException {
    if (result.isComplete()) {
      String unique = result.unique().map(value -> value + "\n").orElse("");
      out.write((result.count().orElseThrow() + "\n" + unique).getBytes(UTF_8));
    }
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
