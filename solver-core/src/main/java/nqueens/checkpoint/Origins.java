package nqueens.checkpoint;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import nqueens.plan.Target;
import org.jspecify.annotations.Nullable;

/** For each block, the host and the folder of its first record. */
final class Origins {
  private static final int PAGE = 1 << 10;

  record Origin(String host, Folder folder) {}

  private record Page(Target target, int number) {}

  private final Map<Page, @Nullable Origin[]> pages = new HashMap<>();

  /** Many blocks share one origin. */
  private final Map<Origin, Origin> distinct = new HashMap<>();

  void add(StoredTally record, Folder folder) {
    int block = record.tally().block();
    @Nullable Origin[] page =
        pages.computeIfAbsent(new Page(record.target(), block / PAGE), unused -> new Origin[PAGE]);
    if (page[block % PAGE] == null) {
      page[block % PAGE] =
          distinct.computeIfAbsent(new Origin(record.host(), folder), same -> same);
    }
  }

  Optional<Origin> of(Target target, int block) {
    return Optional.ofNullable(pages.get(new Page(target, block / PAGE)))
        .map(page -> page[block % PAGE]);
  }
}
