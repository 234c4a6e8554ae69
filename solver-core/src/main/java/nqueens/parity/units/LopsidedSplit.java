package nqueens.parity.units;

import java.util.List;

/** Divides the solutions with one large colour into units. It is as fixed as a {@link Split}. */
public interface LopsidedSplit {
  /** The split of a plan that has no lopsided units. */
  LopsidedSplit NONE =
      new LopsidedSplit() {
        @Override
        public List<LopsidedFamily> families() {
          return List.of();
        }

        @Override
        public List<LopsidedTerm> terms(LopsidedFamily family, int place) {
          throw new IndexOutOfBoundsException(place);
        }
      };

  /** Lists the families in the order of their units. Each has at least one. */
  List<LopsidedFamily> families();

  /** Returns the terms of the unit at a place in its family. */
  List<LopsidedTerm> terms(LopsidedFamily family, int place);
}
