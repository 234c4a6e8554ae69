package nqueens.operation;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import nqueens.HostStatus;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.StoredTally;
import nqueens.count.Blocks;
import nqueens.count.Shard;
import nqueens.plan.Plan;
import org.jspecify.annotations.Nullable;

/** Gathers who counted the records of a count, and when. */
final class RecordLog {
  private static final long RATE_WINDOW_MILLIS = Duration.ofHours(1).toMillis();

  /** A longer time in which no core was at work is a break between two runs. */
  private static final long MAX_BREAK_MILLIS = Duration.ofMinutes(1).toMillis();

  /** When a core was at work on one block. */
  private record Span(double fromMillis, long toMillis) {}

  private static final class HostSums {
    final SortedSet<String> kernels = new TreeSet<>();
    long records;
    double seconds;
    double cost;
    @Nullable Instant last;

    HostStatus status(String name) {
      return new HostStatus(
          name,
          records,
          seconds,
          seconds > 0 ? cost / seconds : Double.NaN,
          List.copyOf(kernels),
          Optional.ofNullable(last));
    }
  }

  private final Map<String, HostSums> hosts = new TreeMap<>();

  private final Map<Shard, Instant> lastByShard = new HashMap<>();
  private final List<Span> spans = new ArrayList<>();
  private double longestSeconds;

  /** An audit is no progress, and a host is credited only with the records that count. */
  void addAll(Plan plan, Evidence evidence) {
    evidence.all().filter(value -> !value.audit()).forEach(this::note);
    Blocks blocks = new Blocks(plan);
    evidence.records().forEach(record -> credit(record, blocks.cost(record.block())));
  }

  private void note(StoredTally record) {
    HostSums host = hostOf(record);
    host.kernels.add(record.kernel());
    if (record.shard().isPresent()) {
      Instant time = record.time().orElseThrow();
      host.last = host.last == null ? time : later(host.last, time);
      lastByShard.merge(record.shard().get(), time, RecordLog::later);
    }
    longestSeconds = Math.max(longestSeconds, record.micros() / 1e6);
  }

  private void credit(StoredTally record, double cost) {
    HostSums host = hostOf(record);
    double seconds = record.micros() / 1e6;
    host.records++;
    host.seconds += seconds;
    host.cost += cost;
    record.time().ifPresent(end -> addSpan(end, seconds));
  }

  private HostSums hostOf(StoredTally record) {
    return hosts.computeIfAbsent(record.host(), unused -> new HostSums());
  }

  void addSpan(Instant end, double seconds) {
    spans.add(new Span(end.toEpochMilli() - 1e3 * seconds, end.toEpochMilli()));
  }

  List<HostStatus> hosts() {
    return hosts.entrySet().stream().map(host -> host.getValue().status(host.getKey())).toList();
  }

  Optional<Instant> last() {
    return lastByShard.values().stream().max(Comparator.naturalOrder());
  }

  Optional<Instant> last(Shard shard) {
    return Optional.ofNullable(lastByShard.get(shard));
  }

  /** Returns the time of the longest block. */
  double longestSeconds() {
    return longestSeconds;
  }

  /** Returns the mean number of cores at work since the last break, over an hour at most. */
  OptionalDouble recentRate() {
    if (spans.isEmpty()) {
      return OptionalDouble.empty();
    }
    spans.sort(Comparator.comparingLong(Span::toMillis).reversed());
    long end = spans.get(0).toMillis();
    double windowStart = end - (double) RATE_WINDOW_MILLIS;
    double start = end;
    double work = 0;
    for (Span span : spans) {
      if (span.toMillis() < Math.max(windowStart, start - MAX_BREAK_MILLIS)) {
        break;
      }
      double from = Math.max(windowStart, span.fromMillis());
      start = Math.min(start, from);
      work += span.toMillis() - from;
    }
    return work > 0 ? OptionalDouble.of(work / (end - start)) : OptionalDouble.empty();
  }

  static Instant later(Instant one, Instant other) {
    return one.isAfter(other) ? one : other;
  }
}
