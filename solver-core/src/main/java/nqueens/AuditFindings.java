package nqueens;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.StoredAudits;
import nqueens.count.Blocks;
import nqueens.count.Range;
import nqueens.internal.operation.UnitNames;
import nqueens.internal.text.HumanUnits;
import nqueens.internal.text.NumberFormats;
import nqueens.plan.Plan;
import nqueens.plan.Target;

/** Says what the stored audits of one plan, the first or the second, have found. */
final class AuditFindings {
  private final Checkpoint stored;
  private final List<String> disputes = new ArrayList<>();
  private long disputed;
  private long confirmed;
  private long confirmedElsewhere;
  private long units;

  private AuditFindings(Checkpoint stored) {
    this.stored = stored;
  }

  /** Gives a verdict, unless no stored record has been recounted. */
  static Optional<TotalCheck> of(Checkpoint stored) {
    if (stored.mainPlan().isEmpty()) {
      return Optional.empty();
    }
    AuditFindings findings = new AuditFindings(stored);
    stored.count().plans().forEach(findings::add);
    return findings.verdict();
  }

  private void add(Plan plan) {
    Target target = plan.id().target();
    StoredAudits audits = stored.audits(target);
    Blocks blocks = new Blocks(plan);
    BitSet elsewhere = new BitSet();
    audits.confirmed().stream()
        .filter(block -> !audits.host(block).equals(stored.host(target, block)))
        .forEach(elsewhere::set);
    units += plan.size();
    confirmed += blocks.units(audits.confirmed());
    confirmedElsewhere += blocks.units(elsewhere);
    disputed += audits.disputed().cardinality();
    int first = audits.disputed().nextSetBit(0);
    if (first >= 0) {
      disputes.add(
          "%s, which %s counted and %s recounted"
              .formatted(
                  UnitNames.of(plan, new Range(first, first + 1)),
                  stored.host(target, first).orElseThrow(),
                  audits.host(first).orElseThrow()));
    }
  }

  private Optional<TotalCheck> verdict() {
    String name = stored.isDoubleCheck() ? "audits-double-check" : "audits";
    String plan = stored.isDoubleCheck() ? "in the second plan, " : "";
    if (disputed > 0) {
      String others = disputed == 1 ? "" : ", and " + HumanUnits.counted(disputed - 1, "other");
      String finding = plan + "an audit contradicts unit " + disputes.get(0) + others;
      return Optional.of(new TotalCheck(name, false, finding));
    }
    if (confirmed == 0) {
      return Optional.empty();
    }
    String finding =
        "%saudits confirm %s (%s), %s of them on another host"
            .formatted(
                plan,
                HumanUnits.units(confirmed, units),
                NumberFormats.percent((double) confirmed / units),
                confirmedElsewhere == 0 ? "none" : NumberFormats.grouped(confirmedElsewhere));
    return Optional.of(new TotalCheck(name, true, finding));
  }
}
