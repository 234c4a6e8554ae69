package nqueens.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.AccessDeniedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import nqueens.CountListener;
import nqueens.CountProgress;
import nqueens.Counting;
import nqueens.Coverage;
import nqueens.Published;
import nqueens.Queens;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A folder that fails once the count has started. */
class FolderOutageTest {
  private final MemoryFolder folder = new MemoryFolder();
  private final List<String> events = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(strings = {"create", "close", "read", "list"})
  void aShortOutageLosesNothing(String step) {
    Counting counting = failingAt(step, () -> folder.hook = any -> {});

    assertThat(counting.run().count()).contains(BigInteger.valueOf(Published.all(10)));
    assertThat(events).containsExactly("failed", "recovered");
    assertThat(Queens.status(List.of(folder)).coverage().damage()).isEmpty();
  }

  @Test
  void aLongOutageEndsTheCount() {
    Counting counting = failingAt("create", () -> {}).retryFor(Duration.ofMillis(1500));

    assertThatThrownBy(counting::run)
        .isInstanceOf(UncheckedIOException.class)
        .hasRootCauseInstanceOf(AccessDeniedException.class);
    assertThat(events).containsOnly("failed");
  }

  @Test
  void anInterruptEndsTheWait() {
    Counting counting = failingAt("create", () -> Thread.currentThread().interrupt());

    assertThatThrownBy(counting::run).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  private Counting failingAt(String failingStep, Runnable onFailure) {
    CountListener listener =
        new CountListener() {
          @Override
          public void started(Coverage stored, CountProgress progress) {
            folder.hook =
                step -> {
                  if (step.equals(failingStep)) {
                    throw new AccessDeniedException("memory");
                  }
                };
          }

          @Override
          public void folderFailed(IOException failure, Duration left) {
            events.add("failed");
            onFailure.run();
          }

          @Override
          public void folderRecovered() {
            events.add("recovered");
          }
        };
    return Queens.counting(10).partitions(5).checkpoint(folder).listener(listener);
  }
}
