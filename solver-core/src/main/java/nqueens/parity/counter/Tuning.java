package nqueens.parity.counter;

/**
 * Settings of the joins that change no value. Tests use them to take a large board's paths on a
 * small one.
 *
 * @param emptyTables tables that come before those of the partner's columns, and strike out nobody
 * @param maxLanes the most lanes of a tile that are filled
 * @param copyCost the cost of copying a partner for a {@link TileGroup}, as a multiple of passing
 *     over it in a sieve
 * @param regionHits anchors with at least about so many partners are summed by region
 * @param regionCells the most cells of one of the {@link Regions}
 */
public record Tuning(
    int emptyTables, int maxLanes, double copyCost, double regionHits, int regionCells) {
  static final Tuning FASTEST = new Tuning(0, Integer.MAX_VALUE, 20, 40_000, 640_000);
}
