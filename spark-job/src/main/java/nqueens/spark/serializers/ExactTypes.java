package nqueens.spark.serializers;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import nqueens.board.Placement;
import nqueens.search.Outcome.State;
import org.jspecify.annotations.Nullable;

/** The Kryo registrations of listing and exact solving. */
public final class ExactTypes {

  /** A file that a task of a listing wrote, and its number of lines. */
  public record Part(String name, long solutions) implements Serializable {}

  /** How the search below one prefix ended. */
  public record Branch(State state, @Nullable Placement solution, long evaluations)
      implements Serializable {}

  private ExactTypes() {}

  /** Adds the types to a Kryo. */
  public static void register(Kryo kryo) {
    // A task returns one small value, so Java's own form of it is quick enough.
    kryo.register(Part.class, new JavaSerializer());
    kryo.register(Branch.class, new JavaSerializer());
  }
}
