package nqueens.spark.serializers;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import nqueens.count.Report;
import nqueens.count.SlotResult;
import nqueens.count.Tally;
import nqueens.plan.Target;

/** The Kryo registrations of counting. */
public final class CountTypes {
  private CountTypes() {}

  /** Adds the types to a Kryo. */
  public static void register(Kryo kryo) {
    Serializers.register(kryo, Report.class, CountTypes::writeReport, CountTypes::readReport);
    Serializers.register(kryo, SlotResult.class, CountTypes::writeSlot, CountTypes::readSlot);
  }

  private static void writeReport(Output output, Report report) {
    output.writeString(report.target().name());
    Serializers.writeList(output, report.tallies(), CountTypes::writeTally);
    output.writeString(report.kernel());
    output.writeString(report.fallback());
    output.writeString(report.host());
    output.writeString(report.executor());
  }

  private static Report readReport(Input input) {
    return new Report(
        Target.valueOf(input.readString()),
        Serializers.readList(input, CountTypes::readTally),
        input.readString(),
        input.readString(),
        input.readString(),
        input.readString());
  }

  private static void writeTally(Output output, Tally tally) {
    output.writeVarInt(tally.block(), true);
    output.writeVarLong(tally.value(), true);
    output.writeVarLong(tally.micros(), true);
  }

  private static Tally readTally(Input input) {
    return new Tally(input.readVarInt(true), input.readVarLong(true), input.readVarLong(true));
  }

  private static void writeSlot(Output output, SlotResult slot) {
    output.writeString(slot.host());
    output.writeString(slot.kernel());
    output.writeInt(slot.rounds());
    output.writeDouble(slot.speed());
    output.writeString(slot.failure());
  }

  private static SlotResult readSlot(Input input) {
    return new SlotResult(
        input.readString(),
        input.readString(),
        input.readInt(),
        input.readDouble(),
        input.readString());
  }
}
