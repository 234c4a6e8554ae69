package nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.board.RandomBoards;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import nqueens.search.Outcome;
import nqueens.search.Outcome.State;
import nqueens.spark.SparkExactSolver.Branch;
import nqueens.spark.SparkListing.Part;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.SerializerInstance;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import scala.reflect.ClassTag;

class SparkExactSolverTest {
  private static Session session;

  @BeforeAll
  static void start() {
    Logging.quiet();
    session = Session.start("local[2]", "test", false, note -> {}, Cancellation.NEVER);
  }

  @AfterAll
  static void stop() {
    session.close();
  }

  @Test
  void findsASolutionOrProvesThatThereIsNone() {
    for (State state : List.of(State.SOLVED, State.IMPOSSIBLE)) {
      Outcome outcome = SparkExactSolver.solve(session, RandomBoards.hard(state), Budget.UNLIMITED);
      assertThat(outcome.state()).isEqualTo(state);
      assertThat(outcome.evaluations()).as("more than the driver tries").isGreaterThan(1000);
    }
  }

  @Test
  void aLimitIsNeverTakenForAProof() {
    Board board = RandomBoards.hard(State.IMPOSSIBLE);
    Outcome few = SparkExactSolver.solve(session, board, Budget.UNLIMITED.withEvaluations(1500));
    assertThat(few.reason()).isEqualTo(Meter.OUT_OF_EVALUATIONS);

    Budget brief = Budget.UNLIMITED.withTime(Duration.ofMillis(500));
    Outcome late = SparkExactSolver.solve(session, RandomBoards.crowded(0, 100, 7.6), brief);
    assertThat(late.reason()).isEqualTo(Meter.OUT_OF_TIME);
    assertThat(late.placement()).isPresent();
    // Both threads are free again only if the tasks were told to stop.
    assertThat(session.collect(session.context().parallelize(List.of(1, 2), 2))).hasSize(2);
  }

  @Test
  void shippedTypesSurviveKryo() {
    SerializerInstance kryo = new KryoSerializer(session.context().getConf()).newInstance();
    ClassTag<Object> any = ClassTag.Object();
    for (Object value :
        List.of(
            new Part("part-000001", 1L << 40),
            new Branch(State.SOLVED, Placement.of(1, 3, 0, 2), 1L << 40),
            new Branch(State.IMPOSSIBLE, null, 0))) {
      assertThat(kryo.deserialize(kryo.serialize(value, any), any)).isEqualTo(value);
    }
  }
}
