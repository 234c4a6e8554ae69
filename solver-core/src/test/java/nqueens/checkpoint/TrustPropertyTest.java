package nqueens.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nqueens.Auditing;
import nqueens.CountResult;
import nqueens.Queens;
import nqueens.board.Board;
import nqueens.count.Count;
import nqueens.count.Fault;
import nqueens.count.Ledger;
import nqueens.count.LocalRunner;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Tally;
import nqueens.count.Totals;
import nqueens.count.Work;
import nqueens.parity.ParityEngine;
import nqueens.plan.Plan;
import nqueens.plan.Target;
import nqueens.support.BadInputException;

/**
 * Random histories of three folders: counts by both plans, audits, repairs, partial copies and
 * kills, on three hosts. Cedar gives wrong values, never the same one twice. The judge here reads
 * only the files' text.
 */
class TrustPropertyTest {
  private static final Board BOARD = Board.plain(9);
  private static final List<String> HOSTS = List.of("alder", "birch", "cedar", "cedar");
  private static final Totals FIRST = truth(ParityEngine.plan(BOARD));
  private static final Totals SECOND = truth(ParityEngine.doubleCheck(BOARD));

  private final List<MemoryFolder> folders = new ArrayList<>();
  private Random random;
  private long lies;
  private long micros;

  @Property(tries = 100, seed = "24")
  void noValueRestsOnTheWordOfAHostThatTheFoldersSpeakAgainst(@ForAll long seed)
      throws IOException {
    random = new Random(seed);
    folders.clear();
    Stream.generate(MemoryFolder::new).limit(3).forEach(folders::add);
    Set<String> distrusted = new HashSet<>();
    for (int step = 0; step < 16; step++) {
      act();
      for (MemoryFolder folder : folders) {
        requireSound(List.of(folder));
      }
      Set<String> now = requireSound(folders).distrusted().keySet();
      assertThat(now).as("distrust only grows").containsAll(distrusted);
      distrusted.addAll(now);
    }

    MemoryFolder all = new MemoryFolder();
    folders.forEach(folder -> folder.files.values().forEach(file -> putAnywhere(all, file)));
    assertThat(Snapshot.read(List.of(all)).distrusted().keySet()).isEqualTo(distrusted);
    assertThat(healed(all).count()).contains(BigInteger.valueOf(352));
  }

  /** What the manual tells a user to do always ends with the right total. */
  private CountResult healed(MemoryFolder folder) {
    Runner sound = on("dogwood", Integer.MAX_VALUE);
    for (boolean second : List.of(false, true)) {
      catchThrowable(
          Queens.counting(BOARD).doubleCheck(second).checkpoint(folder).runner(sound)::run);
      Queens.auditing(List.of(folder)).doubleCheck(second).all().repair(true).runner(sound).run();
    }
    return Queens.counting(BOARD).checkpoint(folder).runner(sound).run();
  }

  private void act() {
    MemoryFolder folder = pick(folders);
    Runner runner = on(pick(HOSTS), random.nextInt(4) == 0 ? random.nextInt(3) : Integer.MAX_VALUE);
    Map<MemoryFolder, Map<String, byte[]>> atKill = killAt(random.nextInt(150));
    Throwable failure =
        catchThrowable(
            () -> {
              switch (random.nextInt(5)) {
                case 0, 1 -> count(folder, runner);
                case 2, 3 -> audit(random.nextBoolean() ? List.of(folder) : folders, runner);
                default -> copySome(pick(folders), folder);
              }
            });
    if (failure != null) {
      assertThat(failure).isInstanceOfAny(BadInputException.class, IllegalStateException.class);
    }
    folders.forEach(each -> each.hook = step -> {});
    atKill.forEach(
        (each, files) -> {
          each.files.clear();
          each.files.putAll(files);
        });
  }

  /** A kill leaves the files as they are at one step. The result holds them once that has come. */
  private Map<MemoryFolder, Map<String, byte[]>> killAt(int step) {
    Map<MemoryFolder, Map<String, byte[]>> left = new HashMap<>();
    int[] steps = {step};
    for (MemoryFolder folder : folders) {
      folder.hook =
          any -> {
            if (steps[0]-- == 0) {
              folders.forEach(each -> left.put(each, new TreeMap<>(each.files)));
            }
          };
    }
    return left;
  }

  private void count(MemoryFolder folder, Runner runner) {
    int parts = 1 + random.nextInt(2);
    Queens.counting(BOARD)
        .doubleCheck(random.nextInt(3) == 0)
        .shard(1 + random.nextInt(parts), parts)
        .checkpoint(folder)
        .retryFor(Duration.ZERO)
        .runner(runner)
        .run();
  }

  private void audit(List<MemoryFolder> some, Runner runner) {
    Auditing audit =
        Queens.auditing(
            some.stream().filter(it -> !it.files.isEmpty()).map(Folder.class::cast).toList());
    audit.doubleCheck(random.nextInt(3) == 0).quick(random.nextBoolean()).seed(random.nextLong());
    if (random.nextBoolean()) {
      audit.sample(1 + random.nextInt(6)).store(true);
    }
    if (random.nextInt(6) == 0) {
      audit.host(pick(HOSTS));
    }
    audit.repair(random.nextBoolean()).runner(runner).run();
  }

  private void copySome(MemoryFolder from, MemoryFolder to) {
    for (byte[] file : inOrder(from)) {
      if (random.nextBoolean()) {
        putAnywhere(to, random.nextInt(5) > 0 ? file : Arrays.copyOf(file, file.length / 2));
      }
    }
  }

  /** Files have random names, so a seed repeats only an order that leaves those out. */
  private static List<byte[]> inOrder(MemoryFolder folder) {
    return folder.files.values().stream()
        .sorted(Comparator.comparingInt(file -> file.length))
        .toList();
  }

  private void putAnywhere(MemoryFolder folder, byte[] file) {
    folder.files.put("tallies-copy-" + micros++ + ".tsv", file);
  }

  /** Returns a host that is interrupted after some blocks. */
  private Runner on(String host, int blocksUntilInterrupt) {
    int[] left = {blocksUntilInterrupt};
    return (work, settings, listener) -> {
      for (Work.Part part : work.parts()) {
        for (int block : part.blocks().stream().toArray()) {
          if (left[0]-- == 0) {
            throw new CancellationException();
          }
          boolean errs = host.equals("cedar") && random.nextInt(6) == 0;
          if (errs && random.nextInt(8) == 0) {
            listener.failed(new Fault(Target.ALL, block, host, "cells differ", Instant.EPOCH));
          }
          long value = right(part.plan(), block) + (errs ? 8 * ++lies : 0);
          listener.accept(
              new Report(
                  Target.ALL, List.of(new Tally(block, value, micros++)), "k", "", host, ""));
        }
      }
    };
  }

  private static Snapshot requireSound(List<MemoryFolder> some) throws IOException {
    Snapshot stored = Snapshot.read(List.copyOf(some));
    List<List<String>> lines =
        some.stream()
            .flatMap(folder -> folder.files.values().stream())
            .flatMap(file -> new String(file, StandardCharsets.US_ASCII).lines())
            .filter(CheckedLine::isIntact)
            .map(CheckedLine::fields)
            .toList();
    boolean accused =
        lines.stream()
            .anyMatch(
                line -> line.get(0).matches("fault|wrong|distrust") && line.contains("cedar"));
    assertThat(lines)
        .as("only cedar is ever proven wrong")
        .noneMatch(line -> line.get(0).equals("wrong") && !line.contains("cedar"));
    assertThat(stored.distrusted().containsKey("cedar")).isEqualTo(accused);
    for (boolean second : accused ? List.of(false, true) : List.<Boolean>of()) {
      stored
          .count(second)
          .map(Count::main)
          .ifPresent(plan -> requireRight(plan, stored.of(plan).values()));
    }
    return stored;
  }

  private static void requireRight(Plan plan, Ledger values) {
    assertThat(values.known().stream())
        .allMatch(block -> values.value(block) == right(plan, block));
  }

  private static long right(Plan plan, int block) {
    return (plan.id().isDoubleCheck() ? SECOND : FIRST).ledger(Target.ALL).value(block);
  }

  private static Totals truth(Plan plan) {
    Totals totals = new Totals(Count.of(List.of(plan)), any -> new Ledger());
    new LocalRunner()
        .run(
            Work.all(totals.count()),
            RunSettings.DEFAULT,
            report -> totals.ledger(report.target()).add(report));
    return totals;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
