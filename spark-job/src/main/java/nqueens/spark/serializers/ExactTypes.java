package nqueens.spark.serializers;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.Serializable;
import java.util.List;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.search.Outcome.State;
import org.jspecify.annotations.Nullable;

/** The Kryo registrations of listing and exact solving. */
public final class ExactTypes {
  /**
   * The first queens of an exact search. A named type, as Kryo cannot rebuild an immutable list.
   */
  public record Prefix(List<Square> queens) implements Serializable {}

  /** A file that a task of a listing wrote, and its number of lines. */
  public record Part(String name, long solutions) implements Serializable {}

  /** How the search below one prefix ended. */
  public record Branch(State state, @Nullable Placement solution, long evaluations)
      implements Serializable {}

  private ExactTypes() {}

  /** Adds the types to a Kryo. */
  public static void register(Kryo kryo) {
    Serializers.register(
        kryo,
        Prefix.class,
        (output, prefix) -> Serializers.writeList(output, prefix.queens(), ExactTypes::writeSquare),
        input ->
            new Prefix(Serializers.readList(input, in -> new Square(in.readInt(), in.readInt()))));
    Serializers.register(
        kryo,
        Part.class,
        (output, part) -> {
          output.writeString(part.name());
          output.writeLong(part.solutions());
        },
        input -> new Part(input.readString(), input.readLong()));
    Serializers.register(kryo, Branch.class, ExactTypes::writeBranch, ExactTypes::readBranch);
  }

  private static void writeSquare(Output output, Square square) {
    output.writeInt(square.row());
    output.writeInt(square.column());
  }

  private static void writeBranch(Output output, Branch branch) {
    int[] columns = branch.solution() == null ? new int[0] : branch.solution().toArray();
    output.writeInt(columns.length);
    output.writeInts(columns);
    output.writeString(branch.state().name());
    output.writeLong(branch.evaluations());
  }

  private static Branch readBranch(Input input) {
    int[] columns = input.readInts(input.readInt());
    return new Branch(
        State.valueOf(input.readString()),
        columns.length == 0 ? null : Placement.owning(columns),
        input.readLong());
  }
}
