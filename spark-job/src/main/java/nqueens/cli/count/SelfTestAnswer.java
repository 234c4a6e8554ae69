package nqueens.cli.count;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqueens.cli.console.Json;
import nqueens.cli.console.TextTable;
import nqueens.count.SlotResult;
import nqueens.support.NumberFormats;

/** A self-test's results as the command prints them: host by host. */
final class SelfTestAnswer {
  private record HostResult(String host, List<SlotResult> slots) {
    boolean passed() {
      return slots.stream().allMatch(SlotResult::passed);
    }

    String kernel() {
      return distinct(SlotResult::kernel).collect(joining("+"));
    }

    int rounds() {
      return slots.stream().mapToInt(SlotResult::rounds).sum();
    }

    double speed() {
      return slots.stream().mapToDouble(SlotResult::speed).sum();
    }

    List<String> failures() {
      return distinct(SlotResult::failure).toList();
    }

    private Stream<String> distinct(Function<SlotResult, String> text) {
      return slots.stream().map(text).filter(each -> !each.isEmpty()).distinct().sorted();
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
    return new Json()
        .put("passed", passed())
        .put("hosts", hosts.stream().map(SelfTestAnswer::json).toList());
  }

  private static Json json(HostResult host) {
    return new Json()
        .put("host", host.host())
        .put("kernel", host.kernel())
        .put("passed", host.passed())
        .put("speed", host.speed())
        .put("slots", host.slots().size())
        .put("rounds", host.rounds())
        .put("failures", host.failures());
  }

  void writePlain(OutputStream out) throws IOException {
    TextTable table =
        new TextTable("host", "slots", "kernel", "rounds", "rounds a minute", "result");
    List<String> failures = new ArrayList<>();
    for (HostResult host : hosts) {
      table.add(
          host.host(),
          NumberFormats.grouped(host.slots().size()),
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
