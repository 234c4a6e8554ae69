package nqueens.parity.counter;

/**
 * Settings of the join that change no value. Tests use them to take a large board's paths on a
 * small one.
 *
 * @param emptyTables tables that come before those of the partner's columns, and strike out nobody
 * @param maxLanes the most lanes of a tile that are filled
 * @param copyCost the cost of copying a partner for a {@link TileGroup}, as a multiple of passing
 *     over it in a sieve
 */
public record Tuning(int emptyTables, int maxLanes, double copyCost) {
  static final Tuning FASTEST = new Tuning(0, Integer.MAX_VALUE, 30);
}
