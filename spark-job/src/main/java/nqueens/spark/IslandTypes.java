package nqueens.spark;

import com.esotericsoftware.kryo.Kryo;

/** The Kryo registrations of island evolution. */
final class IslandTypes {
  private IslandTypes() {}

  static void register(Kryo kryo) {}
}
