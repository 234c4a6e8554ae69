package nqueens.local;

import nqueens.board.Placement;

/** The neighbourhoods that {@link Neighbourhood} offers. */
enum StandardNeighbourhood implements Neighbourhood {
  SWAP {
    @Override
    public void offer(Placement current, Moves moves) {
      for (int row = 0; row < current.size(); row++) {
        for (int otherRow = row + 1; otherRow < current.size(); otherRow++) {
          moves.swap(row, otherRow);
        }
      }
    }
  },
  MOVE {
    @Override
    public void offer(Placement current, Moves moves) {
      for (int row = 0; row < current.size(); row++) {
        for (int column = 0; column < current.size(); column++) {
          if (column != current.column(row)) {
            moves.move(row, column);
          }
        }
      }
    }
  }
}
