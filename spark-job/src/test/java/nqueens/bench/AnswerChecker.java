package nqueens.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import nqueens.Published;
import nqueens.count.Shard;

/** Checks each answer of a race between checkouts against all that it can be compared with. */
final class AnswerChecker {
  private record Seen(String side, Shard shard, CountAnswer answer) {}

  private final int n;
  private final List<Seen> seen = new ArrayList<>();
  private boolean repeated;

  AnswerChecker(int n) {
    this.n = n;
  }

  void check(String side, Shard shard, CountAnswer answer) throws IOException {
    if (isPublished(shard)) {
      String published = String.valueOf(Published.all(n));
      if (!answer.isTotal() || !answer.value().equals(published)) {
        throw new IOException(
            "%s counted %s, but the published count is %s."
                .formatted(side, answer.value(), published));
      }
    }
    for (Seen earlier : seen) {
      boolean sameSide = earlier.side().equals(side);
      if (earlier.shard().equals(shard)
          && (sameSide || earlier.answer().plan().equals(answer.plan()))) {
        if (!earlier.answer().value().equals(answer.value())) {
          throw new IOException(
              "For shard %s, %s gave %s, but %s gave %s before."
                  .formatted(
                      shard, side, answer.value(), earlier.side(), earlier.answer().value()));
        }
        repeated |= sameSide;
      }
    }
    seen.add(new Seen(side, shard, answer));
  }

  /** Says what was checked, and what could not be. */
  List<String> summary() {
    if (seen.stream().map(Seen::shard).allMatch(this::isPublished)) {
      return List.of("Every count was the published one.");
    }
    List<CountAnswer.Numbering> plans =
        seen.stream().map(each -> each.answer().plan()).distinct().toList();
    return List.of(
        plans.size() == 1
            ? "Both sides ran the same plan, and gave the same values."
            : ("The plans differ: %s against %s. Their shards hold different units, so the values"
                    + " were NOT compared, and the ratio is of two samples of the whole count.")
                .formatted(plans.get(0), plans.get(1)),
        repeated
            ? "Each side repeated its own values in every round."
            : "With one round, no side has repeated its values.");
  }

  private boolean isPublished(Shard shard) {
    return shard.equals(Shard.WHOLE) && n <= Task.COUNT.largest;
  }
}
