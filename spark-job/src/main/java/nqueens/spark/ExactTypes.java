package nqueens.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.search.Outcome.State;
import nqueens.spark.PrefixRdd.Prefix;
import nqueens.spark.SparkExactSolver.Branch;
import nqueens.spark.SparkListing.Part;

/** The Kryo registrations of listing and exact solving. */
final class ExactTypes {
  private ExactTypes() {}

  static void register(Kryo kryo) {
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
