package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Set;
import nqueens.count.Totals;
import nqueens.plan.Target;

/**
 * Totals as {@code count} and {@code status} print them. A part is never shown as the total.
 *
 * @param unique whether the count up to symmetry is wanted
 * @param kernelsRun the kernels of this run, which take the place of the stored ones
 */
record CountAnswer(Totals totals, boolean unique, Set<String> kernelsRun) {
  Json json() {
    Json json =
        new Json().put("n", totals.count().board().size()).put("count", totals.all().orElse(null));
    if (totals.all().isEmpty()) {
      json.put("partialCount", totals.partial());
    }
    if (unique) {
      json.put("unique", totals.unique().orElse(null));
    }
    return json.put("engine", engine())
        .put("kernel", kernel())
        .put("complete", totals.isComplete())
        .put("unitsDone", totals.unitsDone())
        .put("unitsTotal", totals.unitsTotal());
  }

  /** Writes the count and, on a second line, the unique count; or nothing unless all is there. */
  void writePlain(OutputStream out) throws IOException {
    if (totals.isComplete()) {
      out.write((totals.all().orElseThrow() + "\n").getBytes(UTF_8));
      if (unique) {
        out.write((totals.unique().orElseThrow() + "\n").getBytes(UTF_8));
      }
    }
  }

  String engine() {
    return totals.count().main().id().engine();
  }

  String kernel() {
    Set<String> kernels = kernelsRun.isEmpty() ? totals.ledger(Target.ALL).kernels() : kernelsRun;
    return kernels.isEmpty() ? "none" : String.join("+", kernels);
  }
}
