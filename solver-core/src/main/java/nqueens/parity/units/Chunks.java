package nqueens.parity.units;

import java.util.ArrayList;
import java.util.List;

/** Cuts a list into chunks of consecutive items. Only the last chunk may be short. */
final class Chunks {
  private Chunks() {}

  /**
   * Returns the terms of a chunk that has no rings. It keeps a unit of N = 27 under a few minutes.
   */
  static int termsWithoutRings(int boardSize) {
    return boardSize < 27 ? 32 : 16;
  }

  static int count(int items, int length) {
    return (items + length - 1) / length;
  }

  static <T> List<List<T>> cut(List<T> items, int length) {
    List<List<T>> chunks = new ArrayList<>();
    for (int from = 0; from < items.size(); from += length) {
      chunks.add(items.subList(from, Math.min(items.size(), from + length)));
    }
    return chunks;
  }

  /** Joins each chunk of lists into one list. */
  static <T> List<List<T>> join(List<List<T>> lists, int length) {
    List<List<T>> joined = new ArrayList<>();
    for (int index = 0; index < lists.size(); index++) {
      if (index % length == 0) {
        joined.add(new ArrayList<>());
      }
      joined.get(index / length).addAll(lists.get(index));
    }
    return joined;
  }
}
