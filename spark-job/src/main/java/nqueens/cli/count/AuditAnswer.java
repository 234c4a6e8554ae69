package nqueens.cli.count;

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
import nqueens.cli.console.ErrorText;
import nqueens.cli.console.Json;
import nqueens.support.HumanUnits;
import nqueens.support.NumberFormats;

/** An audit's findings as the command prints them. */
final class AuditAnswer {
  private static final int LABEL_WIDTH = 11;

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
        .put("unitsConfirmed", coverage.unitsConfirmed())
        .put("recordsSetAside", result.repair().records())
        .put("filesSetAside", result.repair().files())
        .put("distrusted", coverage.distrusted())
        .put("damage", coverage.damage())
        .put("mismatches", result.mismatches().stream().map(AuditAnswer::fields).toList())
        .put("checks", result.checks())
        .put("seed", result.seed());
  }

  static void writePlain(AuditResult result, OutputStream out) throws IOException {
    Coverage coverage = result.coverage();
    List<String> lines = new ArrayList<>();
    lines.add("board      " + CountAnswer.subject(coverage));
    if (coverage.damage().isEmpty() && result.repair().files().isEmpty()) {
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
    if (result.unitsSkipped() > 0) {
      lines.add(
          "left out   "
              + HumanUnits.counted(result.unitsSkipped(), "unit")
              + " that earlier audits confirm");
    }
    result.mismatches().forEach(mismatch -> lines.add(line(mismatch)));
    result.repair().files().forEach(file -> lines.add("set aside  what is damaged in " + file));
    coverage.distrusted().forEach(host -> lines.add(CountAnswer.line(host, LABEL_WIDTH)));
    result.checks().forEach(check -> lines.add(CountAnswer.line(check, LABEL_WIDTH)));
    lines.add(verdict(result));
    out.write((String.join("\n", lines) + "\n").getBytes(UTF_8));
  }

  private static String verdict(AuditResult result) {
    if (result.isRepaired()) {
      return "REPAIRED: %s set aside.%s"
          .formatted(
              result.repair().hosts().isEmpty()
                  ? "damage"
                  : HumanUnits.counted(result.repair().records(), "record"),
              result.coverage().isComplete()
                  ? ""
                  : " The next 'queens count' does what is missing");
    }
    if (result.passed()) {
      return "passed";
    }
    boolean nothingToAudit =
        result.unitsRecounted() + result.unitsSkipped() == 0
            && result.allEqual()
            && result.coverage().damage().isEmpty()
            && result.coverage().distrusted().isEmpty()
            && result.checks().stream().noneMatch(TotalCheck::withholdsTotal);
    if (nothingToAudit) {
      return "NOT AUDITED: no record is stored"
          + (result.coverage().unitsDone() > 0 ? " in that shard" : "");
    }
    return "FAILED";
  }

  private static Json fields(AuditMismatch mismatch) {
    StoredTally record = mismatch.stored();
    return new Json()
        .put("units", mismatch.units())
        .put("block", record.block())
        .put("stored", BigInteger.valueOf(record.value()))
        .put("recounted", BigInteger.valueOf(mismatch.recounted()))
        .put("kernel", record.kernel())
        .put("host", record.host())
        .put("audit", record.audit())
        .put("doubleCheck", record.doubleCheck())
        .put("notStored", mismatch.notStored().map(ErrorText::describe))
        .put("executor", record.executor())
        .put("file", record.file());
  }

  static String line(AuditMismatch mismatch) {
    StoredTally record = mismatch.stored();
    return "MISMATCH   unit %s%s: %s %s, recounted %s (block %s, kernel %s, host %s%s)%s"
        .formatted(
            mismatch.units(),
            record.doubleCheck() ? " of the second plan" : "",
            record.audit() ? "an earlier audit found" : "stored",
            record.value(),
            mismatch.recounted(),
            record.block(),
            record.kernel(),
            record.host(),
            record.file().isEmpty() ? "" : ", in " + record.file(),
            mismatch.notStored().map(why -> ". NOT STORED: " + ErrorText.describe(why)).orElse(""));
  }
}
