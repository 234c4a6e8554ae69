package nqueens.operation;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import nqueens.TotalCheck;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.Snapshot;
import nqueens.checkpoint.StoredTally;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Work;
import nqueens.plan.Plan;
import nqueens.support.HumanUnits;
import nqueens.support.NumberFormats;

/** Says what a count's stored values make of each other. */
final class AuditFindings {
  private AuditFindings() {}

  /** Gives a failure if some block has two values, or else a pass if audits confirm any. */
  static Optional<TotalCheck> of(Snapshot stored, Count count) {
    Work disputed = Work.of(count, plan -> stored.of(plan).disputed());
    return disputed.isEmpty()
        ? confirmed(stored.of(count.main()), count.main())
        : Optional.of(dispute(stored, disputed));
  }

  private static TotalCheck dispute(Snapshot stored, Work disputed) {
    Plan plan = disputed.parts().get(0).plan();
    int block = disputed.parts().get(0).blocks().nextSetBit(0);
    List<StoredTally> values = stored.of(plan).standing(block);
    String unit = "unit " + values.get(0).units();
    long more = disputed.blocks() - 1;
    String finding =
        "%s (%s)%s"
            .formatted(
                values.stream().anyMatch(StoredTally::audit)
                    ? "an audit contradicts " + unit
                    : "CONFLICT: " + unit + " is stored with different values",
                String.join(", ", values.stream().map(AuditFindings::claim).distinct().toList()),
                more == 0 ? "" : ", and " + HumanUnits.counted(more, "other"));
    return check(plan, false, finding);
  }

  private static String claim(StoredTally value) {
    return value.host() + (value.audit() ? " recounted " : " counted ") + value.value();
  }

  /** Only the main plan is credited, as the small plans of the turns are no part of the total. */
  private static Optional<TotalCheck> confirmed(Evidence evidence, Plan plan) {
    Blocks blocks = new Blocks(plan);
    long units = blocks.units(evidence.confirmed());
    if (units == 0) {
      return Optional.empty();
    }
    BitSet elsewhere = evidence.confirmed((record, again) -> !record.host().equals(again.host()));
    long quick = units - blocks.units(evidence.confirmedByAuditor());
    String finding =
        "audits confirm %s (%s), %s of them on another host%s"
            .formatted(
                HumanUnits.units(units, plan.size()),
                NumberFormats.percent((double) units / plan.size()),
                elsewhere.isEmpty() ? "none" : NumberFormats.grouped(blocks.units(elsewhere)),
                quick == 0
                    ? ""
                    : " and " + NumberFormats.grouped(quick) + " only by the usual counter");
    return Optional.of(check(plan, true, finding));
  }

  private static TotalCheck check(Plan plan, boolean passed, String finding) {
    return plan.id().isDoubleCheck()
        ? new TotalCheck("audits-double-check", passed, "in the second plan, " + finding)
        : new TotalCheck("audits", passed, finding);
  }
}
