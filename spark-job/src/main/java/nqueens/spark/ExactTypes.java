package nqueens.spark;

import com.esotericsoftware.kryo.Kryo;

/** The Kryo registrations of listing and exact solving. */
final class ExactTypes {
  private ExactTypes() {}

  static void register(Kryo kryo) {}
}
