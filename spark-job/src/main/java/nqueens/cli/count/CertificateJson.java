package nqueens.cli.count;

import static nqueens.cli.count.CountAnswer.stamp;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import nqueens.Campaign;
import nqueens.CountResult;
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
        .put("board", CertificateCommands.boardFile(status.board()))
        .put("count", certificate.count())
        .put("unique", status.unique())
        .put("halfTurn", status.halfTurn())
        .put("quarterTurn", status.quarterTurn())
        .put("byBlackQueens", status.byBlackQueens())
        .put("doubleChecked", certificate.second().isPresent())
        .put("checks", certificate.checks())
        .put("notChecked", CertificatePage.omissions(certificate))
        .put("estimate", of(certificate.estimate()))
        .put(
            "faults",
            certificate.main().campaign().faults().stream().map(CountAnswer::json).toList())
        .put("distrusted", status.coverage().distrusted())
        .put("mismatches", certificate.mismatches())
        .put("filesSetAside", certificate.filesSetAside())
        .put("plans", certificate.plans().stream().map(plan -> of(certificate, plan)).toList())
        .put("checkDigests", CertificateCommands.digests(certificate))
        .put("source", source)
        .put("certifiedBy", Version.BUILD)
        .put("certifiedOn", LocalDate.now(ZoneOffset.UTC).toString());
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
        .put("firstRecord", stamp(certified.firstRecord()))
        .put("lastRecord", stamp(campaign.lastRecord()))
        .put("coreHours", campaign.status().coverage().coreSecondsSpent() / 3600)
        .put("hosts", campaign.hosts().stream().map(StatusAnswer::json).toList())
        .put("distrusted", campaign.status().coverage().distrusted())
        .put("addUp", CertificateCommands.addUp(file))
        .put("recount", CertificateCommands.recount(id, "UNIT"));
  }
}
