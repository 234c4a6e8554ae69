package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapTest {
  @ParameterizedTest
  @CsvSource({"64,1,60", "1024,8,200", "1024,1,1000", "4096,64,900"})
  void refusalNamesAHeapThatSuffices(long heapMiB, int slots, long taskMiB) {
    Heap heap = new Heap(heapMiB << 20, slots, Heap.Owner.EXECUTOR);
    Throwable refusal = catchThrowable(() -> heap.require(taskMiB << 20));
    assertThat(refusal).isInstanceOf(HeapTooSmallException.class);

    long advised = ((HeapTooSmallException) refusal).sufficientMebibytes();
    // The parallel collector reports eight ninths of -Xmx.
    long reported = (advised << 20) / 9 * 8;
    assertThat(new Heap(reported, slots, Heap.Owner.EXECUTOR).perTask() >> 20)
        .isBetween(taskMiB, 2 * taskMiB);
  }

  @Test
  void defaultThreadsShrinkToFitTheHeap() {
    long room = Heap.here(1, Heap.Owner.JAVA).perTask();
    int cores = Runtime.getRuntime().availableProcessors();
    assertThat(Heap.threadsThatFit(0)).isEqualTo(cores);
    assertThat(Heap.threadsThatFit(room / 2)).isEqualTo(Math.min(2, cores));
    assertThat(Heap.threadsThatFit(room / 2 + 1)).isOne();
    assertThat(Heap.threadsThatFit(2 * room)).isOne();
  }
}
