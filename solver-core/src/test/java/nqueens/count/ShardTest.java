package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.BitSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.board.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShardTest {
  @Property(tries = 200, seed = "1")
  void shardsHoldEachBlockOnce(
      @ForAll @IntRange(max = 200_000) int blocks, @ForAll @IntRange(min = 1, max = 40) int parts) {
    BitSet union = new BitSet();
    for (int index = 1; index <= parts; index++) {
      Shard shard = new Shard(index, parts);
      BitSet own = shard.of(blocks);
      assertThat(
              own.stream()
                  .allMatch(block -> Shard.indexHolding(block, blocks, parts) == shard.index()))
          .isTrue();
      assertThat(own.intersects(union)).isFalse();
      union.or(own);
    }
    assertThat(union.cardinality()).isEqualTo(blocks).isEqualTo(union.length());
  }

  @Property(tries = 100, seed = "1")
  void partsHoldEachBlockOfTheirShardOnce(
      @ForAll @IntRange(max = 100_000) int blocks, @ForAll @IntRange(min = 1, max = 9) int parts) {
    for (Shard whole : List.of(Shard.WHOLE, new Shard(2, 3), Shard.parse("2/3:4/5"))) {
      BitSet union = new BitSet();
      for (int index = 1; index <= parts; index++) {
        Shard part = whole.part(index, parts);
        assertThat(Shard.parse(whole + ":" + index + "/" + parts)).isEqualTo(part);
        assertThat(part.isWithin(whole)).isTrue();
        assertThat(part.of(blocks).intersects(union)).isFalse();
        union.or(part.of(blocks));
      }
      assertThat(union).isEqualTo(whole.of(blocks));
    }
  }

  /** Shards that are being counted somewhere depend on these. */
  @Test
  void membershipNeverChanges() {
    assertThat(new Shard(2, 3).of(30)).hasToString("{1, 5, 7, 10, 13, 16, 19, 21, 26, 29}");
    assertThat(Shard.parse("2/3:2/3").of(30)).hasToString("{5, 16, 21}");
    assertThat(new Shard(5, 8).of(50_000).get(0, 100))
        .hasToString("{24, 25, 26, 27, 28, 29, 54, 55, 56, 57, 58, 59}");
    assertThat(new Shard(7, 10).of(1_000_000).stream().asLongStream().sum())
        .isEqualTo(49999984816L);
  }

  @ParameterizedTest
  @CsvSource({"20,4", "23,10", "24,10", "28,100"})
  void shardsCostAboutTheSame(int n, int parts) {
    Totals totals = new Totals(Count.of(Board.plain(n)), any -> new Ledger());
    double mean = totals.missing(Shard.WHOLE).cost(RunSettings.DEFAULT) / parts;
    for (int index = 1; index <= parts; index++) {
      double cost = totals.missing(new Shard(index, parts)).cost(RunSettings.DEFAULT);
      assertThat(cost / mean).isBetween(0.93, 1.07);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "2",
        "0/4",
        "5/4",
        "1/0",
        "-1/4",
        "1/2/3",
        "a/b",
        "1/99999999999",
        "1/2:",
        "1/2:3/2",
        "1/2:2/1",
        "1:2/3",
        ":1/2"
      })
  void malformedShardIsRefused(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shard.parse(text))
        .withMessageContaining("I/K");
  }
}
