package nqueens.checkpoint;

import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Stream;
import nqueens.count.Ledger;
import nqueens.plan.Target;

/** The stored recounts of one plan's blocks, compared with the records that they check. */
public final class StoredAudits {
  private final PlanContents contents;
  private final Target target;
  private final BitSet confirmed = new BitSet();
  private final BitSet disputed = new BitSet();

  StoredAudits(PlanContents contents, Target target) {
    this.contents = contents;
    this.target = target;
    Ledger counted = contents.counted.ledger(target);
    Ledger recounted = contents.recounted.ledger(target);
    recounted.known().stream()
        .filter(counted::knows)
        .forEach(
            block ->
                (counted.value(block) == recounted.value(block) ? confirmed : disputed).set(block));
    Stream.concat(contents.counted.conflicts.stream(), contents.recounted.conflicts.stream())
        .filter(record -> record.target() == target)
        .mapToInt(record -> record.tally().block())
        .filter(block -> counted.knows(block) && recounted.knows(block))
        .forEach(disputed::set);
    confirmed.andNot(disputed);
  }

  /** Returns the blocks whose records and recounts all agree. */
  public BitSet confirmed() {
    return (BitSet) confirmed.clone();
  }

  /** Returns the blocks with a record and a recount that differ. Either may be the wrong one. */
  public BitSet disputed() {
    return (BitSet) disputed.clone();
  }

  /** Names the host that first recounted a block. */
  public Optional<String> host(int block) {
    return contents.recounted.origins.of(target, block).map(Origins.Origin::host);
  }
}
