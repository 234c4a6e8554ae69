package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelfTestCommandTest {
  @ParameterizedTest
  @CsvSource({"--threads, 2, 2", "--master, local[1], 1"})
  void runsOnEverySlot(String option, String value, int slots) {
    Run run = Run.queens("selftest", "--seconds", "0.1", option, value, "--json");
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.json().get("passed").booleanValue()).isTrue();
    JsonNode host = run.json().at("/hosts/0");
    assertThat(host.get("slots").intValue()).isEqualTo(slots);
    assertThat(host.get("rounds").intValue()).isEqualTo(slots);
    assertThat(host.get("kernel").textValue()).isNotEmpty();
    assertThat(host.get("speed").doubleValue()).isPositive();
  }
}
