package nqueens.checkpoint;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import nqueens.count.Ledger;

/**
 * All the values that are stored for one plan's blocks, and which of them count.
 *
 * <p>A block takes the value that all trusted hosts gave, in records or recounts. If none gave one,
 * it takes a value that a distrusted host has counted again. It counts only if a record holds that
 * value. A value that was proven wrong plays no part.
 */
public final class Evidence {
  /**
   * A value that a host gave, and that is proven wrong or differs from the one that counts. The
   * names are those of a certificate's JSON.
   *
   * @param units names the units of its block
   * @param counted the value that counts for them, if there is one
   */
  public record Mismatch(
      boolean doubleCheck,
      String units,
      String host,
      BigInteger value,
      Optional<BigInteger> counted) {}

  private final StoredPlan plan;
  private final Trust trust;

  /** In the order of their blocks, with no copies. */
  private final List<StoredTally> tallies = new ArrayList<>();

  /** For each block, where its values start among those. */
  private final int[] starts;

  private final Ledger values = new Ledger();
  private final BitSet disputed = new BitSet();
  private final Map<String, Long> unitsCountedTwice = new HashMap<>();

  Evidence(StoredPlan plan, List<StoredTally> read, Trust trust) {
    this.plan = plan;
    this.trust = trust;
    starts = new int[plan.blocks() + 1];
    List<StoredTally> sorted = new ArrayList<>(read);
    sorted.sort(Comparator.comparingInt(StoredTally::block));
    int next = 0;
    for (int block = 0; block < plan.blocks(); block++) {
      starts[block + 1] = tallies.size();
      for (; next < sorted.size() && sorted.get(next).block() == block; next++) {
        if (all(block).stream().noneMatch(sorted.get(next)::isCopyOf)) {
          tallies.add(sorted.get(next));
          starts[block + 1]++;
        }
      }
      if (wasCounted(block)) {
        judge(block);
      }
    }
  }

  private void judge(int block) {
    List<StoredTally> standing = standing(block);

    List<StoredTally> trusted = standing.stream().filter(this::isTrusted).toList();
    List<StoredTally> witnesses =
        trusted.isEmpty()
            ? standing.stream().filter(tally -> repeats(tally, standing)).toList()
            : trusted;
    if (witnesses.stream().anyMatch(tally -> tally.value() != witnesses.get(0).value())) {
      disputed.set(block);
      return;
    }
    Optional<StoredTally> record =
        witnesses.isEmpty() ? Optional.empty() : recordOf(standing, witnesses.get(0).value());
    record.ifPresent(counts -> values.add(counts.tally(), counts.kernel()));
    if (record.isPresent() && trusted.isEmpty()) {
      unitsCountedTwice.merge(witnesses.get(0).host(), plan.unitsOf(block), Long::sum);
    }
  }

  private boolean repeats(StoredTally tally, List<StoredTally> records) {
    return tally.kind() == StoredTally.Kind.AGAIN
        && trust.errsOnlyAtRandom(tally.host())
        && records.stream().filter(record -> record.value() == tally.value()).count() > 1;
  }

  /** Of equal records, a trusted host's gets the credit. */
  private Optional<StoredTally> recordOf(List<StoredTally> among, long value) {
    return among.stream()
        .filter(tally -> !tally.audit() && tally.value() == value)
        .reduce((first, later) -> !isTrusted(first) && isTrusted(later) ? later : first);
  }

  private boolean isTrusted(StoredTally tally) {
    return trust.trusts(tally.host());
  }

  private List<StoredTally> all(int block) {
    return tallies.subList(starts[block], starts[block + 1]);
  }

  /** Returns every record and recount once, in the order of their blocks. */
  public Stream<StoredTally> all() {
    return tallies.stream();
  }

  /**
   * Returns the values of a block that may be right. It leaves out those that are known to be
   * wrong, and the recounts of distrusted hosts.
   */
  public List<StoredTally> standing(int block) {
    return all(block).stream().filter(this::stands).toList();
  }

  private boolean stands(StoredTally tally) {
    return !isWrong(tally) && (isTrusted(tally) || !tally.audit());
  }

  private boolean isWrong(StoredTally tally) {
    return trust.isProvenWrong(tally)
        || (values.knows(tally.block()) && values.value(tally.block()) != tally.value());
  }

  long valuesSetAside(String host) {
    return all()
        .filter(
            tally -> tally.host().equals(host) && !(stands(tally) && values.knows(tally.block())))
        .count();
  }

  /** Tells whether a block has any value, right or wrong. */
  public boolean wasCounted(int block) {
    return starts[block + 1] > starts[block];
  }

  /** Returns the record that counts for a block. */
  public Optional<StoredTally> record(int block) {
    if (!values.knows(block)) {
      return Optional.empty();
    }
    // A block's only value needs no choice, which saves seconds on a large board.
    List<StoredTally> all = all(block);
    return all.size() == 1
        ? Optional.of(all.get(0))
        : recordOf(standing(block), values.value(block));
  }

  /** Returns the records that count, in the order of their blocks. */
  public Stream<StoredTally> records() {
    return values.known().stream().mapToObj(block -> record(block).orElseThrow());
  }

  Ledger values() {
    return values;
  }

  /** Returns the blocks with two values, either of which may be the wrong one. */
  public BitSet disputed() {
    return (BitSet) disputed.clone();
  }

  /** Returns the blocks that count, and that a trusted host has recounted. */
  public BitSet confirmed() {
    return confirmed((record, recount) -> true);
  }

  /** As {@link #confirmed()}, without those that only the usual counter has recounted. */
  public BitSet confirmedByAuditor() {
    return confirmed((record, recount) -> recount.kind() == StoredTally.Kind.AUDIT);
  }

  /** As {@link #confirmed()}, where the record and some recount pass a test. */
  public BitSet confirmed(BiPredicate<StoredTally, StoredTally> test) {
    BitSet confirmed = new BitSet();
    all()
        .filter(tally -> tally.audit() && stands(tally))
        .filter(recount -> record(recount.block()).filter(r -> test.test(r, recount)).isPresent())
        .forEach(recount -> confirmed.set(recount.block()));
    return confirmed;
  }

  /** Returns the units that a distrusted host has a record of, and that do not count. */
  public long unitsWaiting(String host) {
    return all()
        .filter(tally -> !tally.audit() && tally.host().equals(host))
        .mapToInt(StoredTally::block)
        .distinct()
        .filter(block -> !values.knows(block))
        .mapToLong(plan::unitsOf)
        .sum();
  }

  /** Returns the units that count only because a distrusted host counted them again. */
  public long unitsCountedTwice(String host) {
    return unitsCountedTwice.getOrDefault(host, 0L);
  }

  /** Returns every wrong value that is known of, in the order of their blocks. */
  Stream<Mismatch> mismatches() {
    Stream<Entry.Verdict> own =
        trust.verdicts().stream().filter(verdict -> verdict.plan().equals(plan));
    return Stream.concat(all().filter(this::isWrong).map(Entry.Verdict::against), own)
        .distinct()
        .sorted(Comparator.comparingInt(Entry.Verdict::block))
        .map(
            wrong ->
                new Mismatch(
                    plan.id().isDoubleCheck(),
                    plan.name(wrong.block()),
                    wrong.host(),
                    BigInteger.valueOf(wrong.value()),
                    record(wrong.block()).map(right -> BigInteger.valueOf(right.value()))));
  }
}
