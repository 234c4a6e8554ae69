package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.board.Board;
import nqueens.plan.Plan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
  private static final Plan PLAN = Count.of(Board.plain(20)).main();

  @Property(tries = 200, seed = "1")
  void tasksHoldEachWantedBlockOnce(
      @ForAll long seed,
      @ForAll @IntRange(max = 40) int partitions,
      @ForAll @IntRange(min = 1, max = 5000) int slots) {
    Random random = new Random(seed);
    double density = Math.pow(random.nextDouble(), 3);
    BitSet wanted = new BitSet();
    IntStream.range(0, new Blocks(PLAN).count())
        .filter(block -> random.nextDouble() < density)
        .forEach(wanted::set);
    RunSettings settings = new RunSettings(RunSettings.Counter.QUICKEST, partitions, false);
    Schedule tasks = new Schedule(new Work(List.of(new Work.Part(PLAN, wanted))), settings, slots);

    assertThat(tasks.stream().flatMapToInt(ScheduleTest::blocks).sorted().toArray())
        .isEqualTo(wanted.stream().toArray());
    if (partitions > 0) {
      assertThat(tasks.size()).isEqualTo(Math.min(partitions, wanted.cardinality()));
    }
  }

  @Test
  void shortWorkHasFewTasks() {
    Work work = Work.all(Count.of(Board.plain(20)));
    assertThat(new Schedule(work, RunSettings.DEFAULT, 2).size()).isBetween(6, 100);
  }

  /** Each unit really takes its predicted time × a log-normal error: a factor of 2, typically. */
  @ParameterizedTest
  @CsvSource({"22,2,2,0.02", "28,4096,100,0.01", "28,4096,1000,0.05"})
  void fewCoresIdleAtTheEnd(int n, int cutFor, int cores, double mostIdle) {
    Count count = Count.of(Board.plain(n));
    Blocks blocks = new Blocks(count.main());
    Work work = Work.all(count);
    Random random = new Random(1);
    PriorityQueue<Double> freeAt = new PriorityQueue<>(Collections.nCopies(cores, 0.0));
    double busy = 0;
    for (Task task : new Schedule(work, RunSettings.DEFAULT, cutFor)) {
      double seconds =
          blocks(task)
              .mapToDouble(block -> blocks.cost(block) * Math.exp(0.7 * random.nextGaussian()))
              .sum();
      freeAt.add(freeAt.remove() + seconds);
      busy += seconds;
    }
    assertThat(1 - busy / cores / Collections.max(freeAt)).isBetween(0.0, mostIdle);
  }

  private static IntStream blocks(Task task) {
    return task.ranges().stream().flatMapToInt(range -> IntStream.range(range.from(), range.to()));
  }
}
