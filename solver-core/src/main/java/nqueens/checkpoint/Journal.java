package nqueens.checkpoint;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import nqueens.checkpoint.Entry.Event;
import nqueens.checkpoint.FolderReader.Reading;
import nqueens.checkpoint.StoredTally.Kind;
import nqueens.count.Count;
import nqueens.count.Fault;
import nqueens.count.Report;
import nqueens.count.Shard;
import nqueens.count.Tally;
import nqueens.count.Version;
import nqueens.plan.Plan;
import org.jspecify.annotations.Nullable;

/**
 * What one count or audit adds to the folders of a snapshot. A <i>finding</i> is a line that speaks
 * against a value or a host. It goes to every folder of its plan, and the distrust to all.
 */
public final class Journal {
  private final Snapshot read;
  private final Shard shard;
  private final Trust trust;
  private final List<Outlet> outlets;
  private final List<Entry> added = new ArrayList<>();
  private final List<Entry> findings = new ArrayList<>();
  private final Map<List<Object>, StoredTally.Origin> origins = new HashMap<>();
  private @Nullable Event start;
  private boolean urgent;

  /** Adds to the folders that were read or, unless {@code writes}, only keeps its lines. */
  public Journal(Snapshot read, Shard shard, boolean writes) {
    this.read = read;
    this.shard = shard;
    trust = Trust.of(read.entries());
    outlets = writes ? read.readings().stream().map(Outlet::new).toList() : List.of();
  }

  /**
   * Starts a count with a file at once, so a folder that cannot be written is found before any
   * work.
   *
   * @throws IllegalArgumentException if a driver with another count took the folder meanwhile
   */
  public void start(Count count) throws IOException {
    start = new Event(false, shard, Instant.now(), count.isDoubleCheck());
    for (Outlet outlet : outlets) {
      outlet.open(count.plans().stream().map(StoredPlan::of).toList(), start);
    }
  }

  /** Returns a block's result as it would be stored. */
  public StoredTally stamp(Plan plan, Report report, Tally tally, Kind kind) {
    StoredTally.Origin origin =
        origins.computeIfAbsent(
            List.of(plan, kind, report.kernel(), report.host(), report.executor()),
            unused ->
                new StoredTally.Origin(
                    StoredPlan.of(plan),
                    kind,
                    Version.BUILD,
                    CheckedLine.field(report.kernel()),
                    CheckedLine.field(report.host()),
                    CheckedLine.field(report.executor()),
                    Optional.of(shard),
                    "",
                    ""));
    return new StoredTally(
        tally.block(), tally.value(), tally.micros(), System.currentTimeMillis(), origin);
  }

  /** Adds a count's record. */
  public void add(StoredTally record) {
    add(record, outlet -> true);
  }

  /** Adds a recount that agrees with a record, in that record's folder. */
  public void confirm(StoredTally record, StoredTally recount) {
    add(recount, outlet -> outlet.reading.folder().toString().equals(record.origin().folder()));
  }

  /** Adds a recount that differs from some value of its block. */
  public void contest(StoredTally recount) {
    find(recount, recount.plan());
  }

  /** Adds that a value is proven wrong. */
  public void convict(StoredTally wrong) {
    find(Entry.Verdict.against(wrong), wrong.plan());
  }

  /** Adds a failed self-check. */
  public void fault(Plan plan, Fault fault) {
    find(new Entry.Failure(StoredPlan.of(plan), fault), StoredPlan.of(plan));
  }

  /** Adds that the user distrusts a host. */
  public void distrust(String host) {
    Entry distrust = new Entry.Distrust(host, Offence.NAMED);
    add(distrust, outlet -> false);
    findings.add(distrust);
  }

  /** Adds that each damaged file has been seen, and returns their paths. */
  public List<String> acceptDamage() {
    List<String> files = new ArrayList<>();
    for (Outlet outlet : outlets) {
      for (Entry.Damage damage : outlet.reading.damage().keySet()) {
        outlet.pending.add(damage.line());
        files.add(outlet.reading.folder() + "/" + damage.file());
      }
    }
    return files;
  }

  private void find(Entry finding, StoredPlan plan) {
    add(finding, outlet -> outlet.headers.contains(plan.line()));
    findings.add(finding);
    urgent = true;
  }

  private void add(Entry entry, Predicate<Outlet> where) {
    added.add(entry);
    trust.add(entry);
    for (Outlet outlet : outlets) {
      if (where.test(outlet)) {
        outlet.pending.add(entry.line());
      }
    }
  }

  /** Tells whether nothing that was read or added speaks against a host. */
  public boolean trusts(String host) {
    return trust.trusts(CheckedLine.field(host));
  }

  /** Names the other hosts. */
  public Set<String> distrusted() {
    return trust.offences().keySet();
  }

  /** Tells whether it has a folder to write to. */
  public boolean writes() {
    return !outlets.isEmpty();
  }

  /** Tells whether some line is not stored yet. */
  public boolean hasPending() {
    return outlets.stream().anyMatch(outlet -> !outlet.pending.isEmpty());
  }

  /** Tells whether a finding has come since the last try to write. */
  public boolean isUrgent() {
    return urgent;
  }

  /**
   * Stores what is pending. What a folder does not take stays pending, and the others get theirs.
   */
  public void flush() throws IOException {
    urgent = false;
    IOException failure = null;
    for (Outlet outlet : outlets) {
      try {
        outlet.flush();
      } catch (IOException e) {
        failure = failure == null ? outlet.failure(e) : failure;
      }
    }
    if (failure != null) {
      throw failure;
    }
  }

  /** Stores what is pending, and that a count has stopped. */
  public void stop() throws IOException {
    if (start != null) {
      Event stop = new Event(true, shard, Instant.now(), start.doubleCheck());
      outlets.forEach(outlet -> outlet.close(stop));
    }
    flush();
  }

  /** Returns what was read, with all that was added, stored or not. */
  public Snapshot inMemory() {
    return read.with(added);
  }

  /** Reads the folders again, and adds the findings in case they could not be stored. */
  public Snapshot withFindings() throws IOException {
    boolean wrote = outlets.stream().anyMatch(outlet -> outlet.wrote);
    return (wrote ? Snapshot.readWhatCanBe(read.folders()) : read).with(findings);
  }

  /** The lines on their way to one folder. */
  private final class Outlet {
    private final Reading reading;
    private final TallyWriter writer;
    private final Set<String> headers = new LinkedHashSet<>();
    private final List<String> pending = new ArrayList<>();
    private List<String> distrustStored;
    private boolean wrote;

    /** A first file that says only that this run has started, as each later file will too. */
    private @Nullable String startNotice;

    Outlet(Reading reading) {
      this.reading = reading;
      writer = new TallyWriter(reading.folder());
      reading.all(StoredPlan.class).forEach(plan -> headers.add(plan.line()));
      distrustStored = Trust.of(reading.entries()).lines();
    }

    void open(List<StoredPlan> plans, Event start) throws IOException {
      // Only a count merges what earlier runs have left.
      reading.intactFiles().forEach(writer::remember);
      boolean isNew = headers.addAll(plans.stream().map(StoredPlan::line).toList());
      headers.add(start.line());
      String opening;
      try {
        opening = write();
      } catch (IOException e) {
        throw failure(e);
      }
      if (!isNew) {
        startNotice = opening;
        return;
      }
      try {
        Snapshot.read(List.of(reading.folder()));
      } catch (IllegalArgumentException taken) {
        reading.folder().delete(opening);
        throw taken;
      }
    }

    void flush() throws IOException {
      if (!pending.isEmpty() || !distrustStored.equals(trust.lines())) {
        write();
        writer.mergeSmallFiles();
      }
    }

    void close(Event stop) {
      headers.add(stop.line());
      try {
        if (pending.isEmpty()) {
          write();
        }
        deleteStartNotice();
      } catch (IOException harmless) {
        // Readers take the silence for a stop, and the notice is an intact file.
      }
    }

    private String write() throws IOException {
      List<String> distrust = trust.lines();
      List<String> all = new ArrayList<>(headers);
      all.addAll(distrust);
      String name = writer.write(all, pending);
      pending.clear();
      distrustStored = distrust;
      wrote = true;
      deleteStartNotice();
      return name;
    }

    private void deleteStartNotice() throws IOException {
      if (startNotice != null) {
        reading.folder().delete(startNotice);
        startNotice = null;
      }
    }

    IOException failure(IOException cause) {
      return new IOException("Cannot write to the checkpoint folder " + reading.folder(), cause);
    }
  }
}
