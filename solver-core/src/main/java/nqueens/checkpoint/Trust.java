package nqueens.checkpoint;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import nqueens.checkpoint.Entry.Distrust;
import nqueens.checkpoint.Entry.Failure;
import nqueens.checkpoint.Entry.Verdict;

/** Which hosts and values some lines speak against. More lines never take anything back. */
final class Trust {
  private final SortedMap<String, Set<Offence>> offences = new TreeMap<>();
  private final Set<Verdict> verdicts = new HashSet<>();

  static Trust of(Collection<Entry> entries) {
    Trust trust = new Trust();
    entries.forEach(trust::add);
    if (!trust.verdicts.isEmpty()) {
      // A value may have come before the verdict on it.
      entries.forEach(trust::add);
    }
    return trust;
  }

  void add(Entry entry) {
    if (entry instanceof StoredTally tally) {
      if (tally.kind() == StoredTally.Kind.AGAIN && isProvenWrong(tally)) {
        add(tally.host(), Offence.REPEATED);
      }
    } else if (entry instanceof Failure failure) {
      add(CheckedLine.field(failure.fault().host()), Offence.FAULT);
    } else if (entry instanceof Verdict verdict) {
      verdicts.add(verdict);
      add(verdict.host(), Offence.WRONG);
    } else if (entry instanceof Distrust distrust) {
      add(distrust.host(), distrust.offence());
    }
  }

  private void add(String host, Offence offence) {
    offences.computeIfAbsent(host, unused -> EnumSet.noneOf(Offence.class)).add(offence);
  }

  boolean trusts(String host) {
    return !offences.containsKey(host);
  }

  /** Tells whether two counts of a distrusted host that agree can stand for a block. */
  boolean errsOnlyAtRandom(String host) {
    return !offences.getOrDefault(host, Set.of()).contains(Offence.REPEATED);
  }

  boolean isProvenWrong(StoredTally tally) {
    return !trusts(tally.host()) && verdicts.contains(Verdict.against(tally));
  }

  Set<Verdict> verdicts() {
    return Collections.unmodifiableSet(verdicts);
  }

  SortedMap<String, Set<Offence>> offences() {
    return Collections.unmodifiableSortedMap(offences);
  }

  /** Returns the lines that carry the distrust into a file. */
  List<String> lines() {
    return offences.entrySet().stream()
        .flatMap(host -> host.getValue().stream().map(each -> new Distrust(host.getKey(), each)))
        .map(Distrust::line)
        .toList();
  }
}
