package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapTest {
  @ParameterizedTest
  @CsvSource({"64,1,60", "1024,8,200", "1024,1,1000", "4096,64,900"})
  void refusalNamesAHeapThatSuffices(long heapMiB, int slots, long taskMiB) {
    Heap heap = new Heap(heapMiB << 20, slots, Heap.Owner.EXECUTOR);
    Throwable refusal = catchThrowable(() -> heap.require(taskMiB << 20));
    assertThat(refusal).isInstanceOf(HeapTooSmallException.class);

    Matcher advice = Pattern.compile("--executor-memory (\\d+)m").matcher(refusal.getMessage());
    assertThat(advice.find()).isTrue();
    // The parallel collector reports eight ninths of -Xmx.
    long reported = (Long.parseLong(advice.group(1)) << 20) / 9 * 8;
    assertThat(new Heap(reported, slots, Heap.Owner.EXECUTOR).perTask() >> 20)
        .isBetween(taskMiB, 2 * taskMiB);
  }
}
