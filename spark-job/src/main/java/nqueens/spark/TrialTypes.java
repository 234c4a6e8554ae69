package nqueens.spark;

import com.esotericsoftware.kryo.Kryo;

/** The Kryo registrations of the experiment's trials. */
final class TrialTypes {
  private TrialTypes() {}

  static void register(Kryo kryo) {}
}
