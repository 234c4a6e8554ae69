package nqueens.cli.count;

import static nqueens.cli.count.CountAnswer.stamp;

import java.math.BigInteger;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import nqueens.Campaign;
import nqueens.CountResult;
import nqueens.checkpoint.Evidence;
import nqueens.cli.console.Json;
import nqueens.count.Version;
import nqueens.operation.Certificate;
import nqueens.operation.CertifiedPlan;
import nqueens.operation.ProbeEstimate;
import nqueens.plan.PlanId;

/** {@code certificate.json}. */
final class CertificateJson {
  private CertificateJson() {}

  static Json of(Certificate certificate, Optional<String> source) {
    CountResult status = certificate.status();
    return new Json()
        .put("n", status.board().size())
        .put("board", CertificateCommands.boardFile(status.board()).orElse(null))
        .put("count", certificate.count())
        .put("unique", status.unique().orElse(null))
        .put("halfTurn", status.halfTurn().orElse(null))
        .put("quarterTurn", status.quarterTurn().orElse(null))
        .put("byBlackQueens", status.byBlackQueens().map(CountAnswer::json).orElse(null))
        .put("doubleChecked", certificate.second().isPresent())
        .put("checks", CountAnswer.json(certificate.checks()))
        .put("notChecked", CertificatePage.omissions(certificate))
        .put("estimate", of(certificate.estimate()))
        .put(
            "faults",
            certificate.main().campaign().faults().stream().map(CountAnswer::json).toList())
        .put("distrusted", CountAnswer.distrusted(status.coverage()))
        .put("mismatches", certificate.mismatches().stream().map(CertificateJson::of).toList())
        .put("filesSetAside", certificate.filesSetAside())
        .put("plans", certificate.plans().stream().map(plan -> of(certificate, plan)).toList())
        .put("checkDigests", CertificateCommands.digests(certificate))
        .put("source", source.orElse(null))
        .put("certifiedBy", Version.BUILD)
        .put("certifiedOn", LocalDate.now(ZoneOffset.UTC).toString());
  }

  private static Json of(Evidence.Mismatch wrong) {
    return new Json()
        .put("doubleCheck", wrong.doubleCheck())
        .put("units", wrong.units())
        .put("host", wrong.host())
        .put("value", BigInteger.valueOf(wrong.value()))
        .put("counted", wrong.counted().map(BigInteger::valueOf).orElse(null));
  }

  private static Json of(ProbeEstimate estimate) {
    return new Json()
        .put("value", estimate.interval().value())
        .put("low", estimate.interval().low())
        .put("high", estimate.interval().high())
        .put("level", ProbeEstimate.LEVEL)
        .put("probes", estimate.probes())
        .put("seed", estimate.seed());
  }

  private static Json of(Certificate certificate, CertifiedPlan certified) {
    PlanId id = certified.plan().id();
    Campaign campaign = certified.campaign();
    String file = CertificateFolder.resultsFile(certificate, certified);
    return new Json()
        .put("engine", id.engineName())
        .put("planVersion", id.version())
        .put("doubleCheck", id.isDoubleCheck())
        .put("depth", id.depth())
        .put("units", certified.plan().size())
        .put("results", file)
        .put("sha256", certified.sha256())
        .put("programVersions", certified.programs())
        .put("firstRecord", stamp(certified.firstRecord()).orElse(null))
        .put("lastRecord", stamp(campaign.lastRecord()).orElse(null))
        .put("coreHours", campaign.status().coverage().coreSecondsSpent() / 3600)
        .put("hosts", campaign.hosts().stream().map(StatusAnswer::json).toList())
        .put("distrusted", CountAnswer.distrusted(campaign.status().coverage()))
        .put("addUp", CertificateCommands.addUp(file))
        .put("recount", CertificateCommands.recount(id, "UNIT"));
  }
}
