package nqueens.cli.count;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import nqueens.cli.console.Json;
import nqueens.cli.console.TextTable;
import nqueens.count.SlotResult;
import nqueens.support.NumberFormats;

/** A self-test's results as the command prints them: host by host. */
final class SelfTestAnswer {
  /** The sums of one host's slots, under their names in JSON. */
  public record HostResult(
      String host,
      String kernel,
      boolean passed,
      double speed,
      int slots,
      int rounds,
      List<String> failures) {
    HostResult(String host, List<SlotResult> slots) {
      this(
          host,
          String.join("+", distinct(slots, SlotResult::kernel)),
          slots.stream().allMatch(SlotResult::passed),
          slots.stream().mapToDouble(SlotResult::speed).sum(),
          slots.size(),
          slots.stream().mapToInt(SlotResult::rounds).sum(),
          distinct(slots, SlotResult::failure));
    }

    private static List<String> distinct(
        List<SlotResult> slots, Function<SlotResult, String> text) {
      return slots.stream().map(text).filter(each -> !each.isEmpty()).distinct().sorted().toList();
    }
  }

  private final List<HostResult> hosts = new ArrayList<>();

  SelfTestAnswer(List<SlotResult> slots) {
    slots.stream()
        .collect(Collectors.groupingBy(SlotResult::host, TreeMap::new, Collectors.toList()))
        .forEach((host, own) -> hosts.add(new HostResult(host, own)));
  }

  boolean passed() {
    return hosts.stream().allMatch(HostResult::passed);
  }

  Json json() {
    return new Json().put("passed", passed()).put("hosts", hosts);
  }

  void writePlain(OutputStream out) throws IOException {
    TextTable table =
        new TextTable("host", "slots", "kernel", "rounds", "rounds a minute", "result");
    List<String> failures = new ArrayList<>();
    for (HostResult host : hosts) {
      table.add(
          host.host(),
          NumberFormats.grouped(host.slots()),
          host.kernel(),
          NumberFormats.grouped(host.rounds()),
          NumberFormats.fixed(host.speed(), 1),
          host.passed() ? "passed" : "FAILED");
      host.failures().forEach(failure -> failures.add(host.host() + ": " + failure));
    }
    List<String> lines = new ArrayList<>(table.lines());
    lines.addAll(failures);
    lines.add(passed() ? "passed" : "FAILED");
    out.write((String.join("\n", lines) + "\n").getBytes(UTF_8));
  }
}
