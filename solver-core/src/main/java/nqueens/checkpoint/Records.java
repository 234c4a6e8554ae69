package nqueens.checkpoint;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import nqueens.count.Ledger;
import nqueens.plan.Target;

/** The records of one kind that have been read: those of a count, or those of its audits. */
final class Records {
  final Origins origins = new Origins();

  /** The records that contradict an earlier record of their block. */
  final Set<StoredTally> conflicts = new LinkedHashSet<>();

  private final Map<Target, Ledger> ledgers = new EnumMap<>(Target.class);

  void add(StoredTally record, Folder folder) {
    origins.add(record, folder);
    if (!ledger(record.target()).add(record.tally(), record.kernel())) {
      conflicts.add(record);
    }
  }

  Ledger ledger(Target target) {
    return ledgers.computeIfAbsent(target, unused -> new Ledger());
  }
}
