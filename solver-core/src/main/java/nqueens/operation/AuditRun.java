package nqueens.operation;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.AuditMismatch;
import nqueens.CountListener;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.Journal;
import nqueens.checkpoint.Snapshot;
import nqueens.checkpoint.StoredTally;
import nqueens.checkpoint.StoredTally.Kind;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Ledger;
import nqueens.count.Report;
import nqueens.count.Runner;
import nqueens.count.Tally;
import nqueens.count.Task;
import nqueens.count.Totals;
import nqueens.count.Work;
import nqueens.plan.Plan;
import org.jspecify.annotations.Nullable;

/**
 * The recounts of one audit. One that differs is stored at once. It proves the other values wrong
 * only if a second value agrees with it, as the auditing machine may be the faulty one.
 */
final class AuditRun {
  private record Block(Plan plan, int number) {}

  private final Snapshot stored;
  private final Journal journal;
  private final Run run;
  private final CountListener listener;
  private final AuditChoice choice;

  /** For each block with different values, all of them. This audit's latest comes last. */
  private final Map<Block, List<StoredTally>> contested = new LinkedHashMap<>();

  private final Map<Plan, BitSet> recounted = new HashMap<>();

  AuditRun(Snapshot stored, Journal journal, Run run, CountListener listener, AuditChoice choice) {
    this.stored = stored;
    this.journal = journal;
    this.run = run;
    this.listener = listener;
    this.choice = choice;
  }

  /** Recounts what this audit has not yet, and asks after each mismatch whether that is enough. */
  void recount(Count count, Work work, BooleanSupplier enough) {
    pass(count, work.without(this::recounted), enough);
  }

  /** Recounts once more each block whose recount nothing bears out. */
  void settle(Count count) {
    Work unproven =
        Work.of(count, this::recounted)
            .filter(plan -> block -> isUnproven(contested.get(new Block(plan, block))));
    pass(count, unproven, () -> false);
  }

  private static boolean isUnproven(@Nullable List<StoredTally> values) {
    return values != null
        && values.stream().filter(each -> each.value() == last(values).value()).count() < 2;
  }

  private void pass(Count count, Work work, BooleanSupplier enough) {
    if (work.isEmpty()) {
      return;
    }
    Runner.Listener receiver =
        new Runner.Listener() {
          @Override
          public void accept(Report report) {
            if (compare(count.plan(report.target()), report) && enough.getAsBoolean()) {
              throw new Run.Enough();
            }
          }

          @Override
          public Set<String> hostsToAvoid(Task task) {
            Evidence evidence = stored.of(count.plan(task.target()));
            return task.ranges().stream()
                .flatMapToInt(range -> IntStream.range(range.from(), range.to()))
                .mapToObj(evidence::standing)
                .flatMap(List::stream)
                .map(StoredTally::host)
                .collect(toSet());
          }
        };
    run.pass(stored, count, work, work, receiver);
  }

  /** Returns whether some recount of a report differs. */
  private boolean compare(Plan plan, Report report) {
    Evidence evidence = stored.of(plan);
    List<Block> differing = new ArrayList<>();
    for (Tally tally : report.tallies()) {
      Block block = new Block(plan, tally.block());
      StoredTally recount =
          journal.stamp(plan, report, tally, choice.quick ? Kind.QUICK : Kind.AUDIT);
      List<StoredTally> before = contested.getOrDefault(block, evidence.standing(tally.block()));
      recounted(plan).set(tally.block());
      if (before.stream().anyMatch(other -> other.value() != recount.value())) {
        contest(block, Stream.concat(before.stream(), Stream.of(recount)).toList());
        differing.add(block);
      } else if (choice.storesAll) {
        journal.confirm(
            before.stream().filter(it -> !it.audit()).findFirst().orElse(recount), recount);
      }
    }
    if (!differing.isEmpty()) {
      Optional<IOException> notStored = run.flush();
      differing.stream().flatMap(block -> mismatches(block, notStored)).forEach(listener::mismatch);
    }
    return !differing.isEmpty();
  }

  private void contest(Block block, List<StoredTally> values) {
    contested.put(block, values);
    StoredTally recount = last(values);
    journal.contest(recount);
    if (!isUnproven(values)) {
      values.stream().filter(other -> overrules(recount, other)).forEach(journal::convict);
    }
  }

  /** A distrusted host judges only itself, and the usual counter never overrules the auditor. */
  private boolean overrules(StoredTally recount, StoredTally other) {
    return other.value() != recount.value()
        && (journal.trusts(recount.host()) || recount.host().equals(other.host()))
        && (recount.kind() == Kind.AUDIT || other.kind() != Kind.AUDIT);
  }

  /** Returns what is stored of a count, as it would be if the recounts so far are right. */
  Totals corrected(Count count) {
    Totals claimed = stored.totals(count);
    return new Totals(
        count,
        plan -> {
          Ledger values = new Ledger();
          contested.forEach(
              (block, all) -> {
                if (block.plan().equals(plan)) {
                  values.add(last(all).tally(), "");
                }
              });

          Ledger old = claimed.ledger(plan.id().target());
          old.known().stream()
              .filter(at -> !values.knows(at))
              .forEach(at -> values.add(new Tally(at, old.value(at), 0), ""));
          return values;
        });
  }

  long unitsRecounted() {
    return recounted.entrySet().stream()
        .mapToLong(part -> new Blocks(part.getKey()).units(part.getValue()))
        .sum();
  }

  List<AuditMismatch> mismatches(Optional<IOException> notStored) {
    return contested.keySet().stream().flatMap(block -> mismatches(block, notStored)).toList();
  }

  private Stream<AuditMismatch> mismatches(Block block, Optional<IOException> notStored) {
    List<StoredTally> values = contested.getOrDefault(block, List.of());
    long latest = last(values).value();

    Optional<IOException> why =
        journal.writes()
            ? notStored
            : Optional.of(new IOException("this audit was told to store nothing"));
    return values.stream()
        .filter(value -> value.value() != latest)
        .map(wrong -> new AuditMismatch(wrong.units(), wrong, latest, why));
  }

  private BitSet recounted(Plan plan) {
    return recounted.computeIfAbsent(plan, unused -> new BitSet());
  }

  private static StoredTally last(List<StoredTally> values) {
    return values.get(values.size() - 1);
  }
}
