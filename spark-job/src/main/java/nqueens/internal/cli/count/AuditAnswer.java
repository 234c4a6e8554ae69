package nqueens.internal.cli.count;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import nqueens.AuditMismatch;
import nqueens.AuditResult;
import nqueens.Coverage;
import nqueens.TotalCheck;
import nqueens.checkpoint.StoredTally;
import nqueens.internal.cli.console.Json;
import nqueens.internal.text.NumberFormats;

/** An audit's findings as the command prints them. */
final class AuditAnswer {
  private AuditAnswer() {}

  static Json json(AuditResult result) {
    Coverage coverage = result.coverage();
    return new Json()
        .put("n", coverage.board().size())
        .put("passed", result.passed())
        .put("complete", coverage.isComplete())
        .put("unitsDone", coverage.unitsDone())
        .put("unitsTotal", coverage.unitsTotal())
        .put("unitsRecounted", result.unitsRecounted())
        .put("damage", coverage.damage())
        .put("mismatches", result.mismatches().stream().map(AuditAnswer::fields).toList())
        .put("checks", CountAnswer.json(result.checks()))
        .put("seed", result.seed());
  }

  static void writePlain(AuditResult result, OutputStream out) throws IOException {
    Coverage coverage = result.coverage();
    List<String> lines = new ArrayList<>();
    lines.add("board      " + CountAnswer.board(coverage.board()));
    if (coverage.damage().isEmpty()) {
      lines.add("checksums  all intact");
    }
    coverage.damage().forEach(file -> lines.add("damage     " + file));
    lines.add(
        "coverage   "
            + CountAnswer.units(coverage)
            + (coverage.isComplete() ? "" : "; missing " + CountAnswer.gaps(coverage)));
    lines.add(
        "recounted  "
            + NumberFormats.grouped(result.unitsRecounted())
            + " units"
            + (result.allEqual() && result.unitsRecounted() > 0 ? ", all equal" : ""));
    result.mismatches().forEach(mismatch -> lines.add(line(mismatch)));
    for (TotalCheck check : result.checks()) {
      lines.add((check.passed() ? "checked    " : "WRONG      ") + check.finding());
    }
    lines.add(verdict(result));
    out.write((String.join("\n", lines) + "\n").getBytes(UTF_8));
  }

  private static String verdict(AuditResult result) {
    if (result.passed()) {
      return "passed";
    }
    boolean nothingStored = result.unitsRecounted() == 0 && result.coverage().damage().isEmpty();
    return nothingStored ? "NOT AUDITED: no record is stored" : "FAILED";
  }

  private static Json fields(AuditMismatch mismatch) {
    StoredTally record = mismatch.stored();
    return new Json()
        .put("units", mismatch.units())
        .put("block", record.tally().block())
        .put("stored", BigInteger.valueOf(record.tally().value()))
        .put("recounted", BigInteger.valueOf(mismatch.recounted()))
        .put("kernel", record.kernel())
        .put("host", record.host())
        .put("executor", record.executor())
        .put("file", record.file());
  }

  private static String line(AuditMismatch mismatch) {
    StoredTally record = mismatch.stored();
    return "MISMATCH   unit %s: stored %s, recounted %s (block %s, kernel %s, host %s, in %s)"
        .formatted(
            mismatch.units(),
            record.tally().value(),
            mismatch.recounted(),
            record.tally().block(),
            record.kernel(),
            record.host(),
            record.file());
  }
}
