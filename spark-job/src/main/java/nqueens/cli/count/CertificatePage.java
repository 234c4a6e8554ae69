package nqueens.cli.count;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import nqueens.Campaign;
import nqueens.CountResult;
import nqueens.HostStatus;
import nqueens.TotalCheck;
import nqueens.checkpoint.Evidence;
import nqueens.count.Engine;
import nqueens.count.Fault;
import nqueens.count.Version;
import nqueens.operation.Certificate;
import nqueens.operation.CertifiedPlan;
import nqueens.pages.PageParts;
import nqueens.plan.PlanId;
import nqueens.support.HumanUnits;
import nqueens.support.NumberFormats;

/** {@code certificate.html}: one page that needs no other file, and runs no script. */
final class CertificatePage {
  private record Row(String name, String value) {}

  private record PlanPart(
      String title, List<Row> facts, List<List<String>> hosts, List<String> distrusted) {}

  private record Step(String purpose, String command, String output) {}

  private CertificatePage() {}

  static void write(Certificate certificate, Optional<String> source, OutputStream out)
      throws IOException {
    CountResult status = certificate.status();
    List<Row> subtotals = subtotals(status);
    // The template escapes every value.
    Map<String, Object> model =
        Map.ofEntries(
            entry("n", status.board().size()),
            entry("plain", status.board().isPlain()),
            entry("board", CertificateCommands.boardFile(status.board()).orElse("")),
            entry("count", certificate.count()),
            entry("symmetric", symmetric(status)),
            entry("checks", certificate.checks()),
            entry("omissions", omissions(certificate)),
            entry("hasSubtotals", !subtotals.isEmpty()),
            entry("subtotals", subtotals),
            entry("parity", status.engine() == Engine.PARITY),
            entry(
                "plans",
                certificate.plans().stream().map(plan -> part(certificate, plan)).toList()),
            entry("faults", faults(certificate)),
            entry("repairs", repairs(certificate)),
            entry("hasDistrusted", !status.coverage().distrusted().isEmpty()),
            entry("hasMismatches", !certificate.mismatches().isEmpty()),
            entry(
                "mismatches",
                certificate.mismatches().stream().map(CertificatePage::cells).toList()),
            entry("hasSource", source.isPresent()),
            entry("install", CertificateCommands.install(source)),
            entry("steps", steps(certificate)),
            entry("version", Version.BUILD),
            entry("date", LocalDate.now(ZoneOffset.UTC)));

    new PageParts(CertificatePage.class).fill("certificate.mustache", model, out);
  }

  /** Says which checks were not made, as a reader would not miss them. */
  static List<String> omissions(Certificate certificate) {
    Set<String> made = certificate.checks().stream().map(TotalCheck::name).collect(toSet());
    List<String> omissions = new ArrayList<>();
    if (!made.contains("published") && !made.contains("reported")) {
      omissions.add("this program knows no published count of this board");
    }
    if (certificate.second().isEmpty()) {
      omissions.add(
          certificate.main().campaign().otherPlan().isPresent()
              ? "the count by the second plan is not complete"
              : "it was counted by only one plan");
    }
    if (made.stream().noneMatch(name -> name.startsWith("audits"))) {
      omissions.add("no unit was recounted by an audit");
    } else if (!made.contains("audits") && !certificate.status().isDoubleCheck()) {
      omissions.add("no unit of the first plan was recounted by an audit");
    }
    if (!made.contains("probes")) {
      omissions.add("too few random probes found a solution to give an estimate");
    }
    if (certificate.status().engine() == Engine.PARITY
        && certificate.plans().stream().anyMatch(CertifiedPlan::hasRecordsOfFormat1)) {
      omissions.add("the records in checkpoint format 1 were counted without self-checks");
    }
    return omissions;
  }

  private static String symmetric(CountResult status) {
    String turns = CountAnswer.unchangedByTurns(status).map(text -> ", with " + text).orElse("");
    return status.unique().map(sum -> "Up to symmetry there are " + sum + turns + ".").orElse("");
  }

  private static List<Row> subtotals(CountResult status) {
    return status.byBlackQueens().orElse(new TreeMap<>()).entrySet().stream()
        .map(subtotal -> new Row(subtotal.getKey().toString(), subtotal.getValue().toString()))
        .toList();
  }

  private static String faults(Certificate certificate) {
    List<Fault> faults = certificate.main().campaign().faults();
    return faults.isEmpty()
        ? "No failed self-check is recorded."
        : "%s failed, on %s. Each such try was thrown away."
            .formatted(
                HumanUnits.counted(faults.size(), "self-check"),
                faults.stream().map(Fault::host).distinct().sorted().collect(joining(", ")));
  }

  private static String repairs(Certificate certificate) {
    int damaged = certificate.status().coverage().damage().size();
    long files = certificate.filesSetAside() + damaged;
    return files == 0
        ? "No stored file is damaged or was set aside."
        : "In %s, lines were damaged or set aside. Those are not used here."
            .formatted(HumanUnits.counted(files, "file"));
  }

  private static PlanPart part(Certificate certificate, CertifiedPlan certified) {
    PlanId id = certified.plan().id();
    Campaign campaign = certified.campaign();
    String depth = id.depth() == 0 ? "" : ", depth " + id.depth();
    String units = HumanUnits.counted(certified.plan().size(), "unit");
    String first = CountAnswer.stamp(certified.firstRecord()).orElse("an unrecorded time");
    String last = CountAnswer.stamp(campaign.lastRecord()).orElse("an unrecorded time");
    List<Row> facts =
        List.of(
            new Row("Plan", id.engineName() + ", version " + id.version() + depth + ", " + units),
            new Row(
                "Program",
                certified.programs().stream().map(CertificatePage::program).collect(joining("; "))),
            new Row("Counted", "from " + first + " to " + last),
            new Row(
                "CPU time", HumanUnits.coreTime(campaign.status().coverage().coreSecondsSpent())),
            new Row("Results", CertificateFolder.resultsFile(certificate, certified)),
            new Row("SHA-256", certified.sha256()));
    return new PlanPart(
        id.isDoubleCheck() ? "The second plan" : "The first plan",
        facts,
        campaign.hosts().stream().map(CertificatePage::cells).toList(),
        campaign.status().coverage().distrusted().stream().map(CountAnswer::describe).toList());
  }

  private static String program(String build) {
    String named = build.replace("+", ", commit ").replace(".dirty", " with uncommitted changes");
    return "Queens " + named + (build.contains("+") ? "" : ", of a commit that is not recorded");
  }

  private static List<String> cells(Evidence.Mismatch wrong) {
    return List.of(
        wrong.units() + (wrong.doubleCheck() ? " (second plan)" : ""),
        wrong.host(),
        wrong.value().toString(),
        wrong.counted().map(String::valueOf).orElse("none yet"));
  }

  private static List<String> cells(HostStatus host) {
    return List.of(
        host.host(),
        String.join("+", host.kernels()),
        NumberFormats.grouped(host.records()),
        NumberFormats.rough(host.coreSeconds() / 3600));
  }

  private static List<Step> steps(Certificate certificate) {
    List<Step> steps = new ArrayList<>();
    steps.add(
        new Step(
            "Compute the digests above.",
            CertificateCommands.digests(certificate),
            CertificateFolder.digests(certificate).strip()));
    for (CertifiedPlan plan : certificate.plans()) {
      String file = CertificateFolder.resultsFile(certificate, plan);
      plan.quickRecord()
          .ifPresent(
              line -> {
                steps.add(
                    new Step(
                        "Add up " + file + ".",
                        CertificateCommands.addUp(file),
                        certificate.count().toString()));
                steps.add(
                    new Step(
                        "Recount any one of its lines, by code that shares no kernel with the count.",
                        CertificateCommands.recount(plan.plan().id(), line.units()),
                        CertifiedPlan.line(line.units(), line.value()).strip()));
              });
    }
    return steps;
  }
}
