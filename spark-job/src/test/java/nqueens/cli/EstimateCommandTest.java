package nqueens.cli;

import static nqueens.cli.Run.queens;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class EstimateCommandTest {
  @Test
  void coreHoursComeWithAnInterval() {
    JsonNode json = queens("estimate", 10, "--seconds", "1h", "--json").json();
    assertThat(json.get("coreHours").doubleValue())
        .isStrictlyBetween(
            json.get("coreHoursLow").doubleValue(), json.get("coreHoursHigh").doubleValue());
    assertThat(json.get("secondsNeeded").isNull()).isTrue();

    Run run = queens("estimate", 10, "--seconds", "1h");
    assertThat(run.out()).containsPattern("timed   \\d+ cold runs: 95% interval .* core-hours");
    assertThat(run.err()).doesNotContain("Warning");
  }

  @Test
  void tooShortATimeSaysWhatWouldDo() {
    Run run = queens("estimate", 26, "--seconds", 0.001, "--threads", 1);
    assertThat(run.out()).contains("work    NOT MEASURED").doesNotContain("timed");
    assertThat(run.err()).contains("a model's").containsPattern("--seconds \\d+m? should do");

    JsonNode json = queens("estimate", 26, "--seconds", 0.001, "--threads", 1, "--json").json();
    assertThat(json.get("coreHoursLow").isNull()).isTrue();
    assertThat(json.get("coreHoursHigh").isNull()).isTrue();
    assertThat(json.get("secondsNeeded").longValue()).isPositive();
  }
}
