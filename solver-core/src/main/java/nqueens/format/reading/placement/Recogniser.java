package nqueens.format.reading.placement;

import java.io.IOException;

/** Reads one form. It accounts for every line of data, or reports a fault, or declines. */
@FunctionalInterface
interface Recogniser {
  /** Returns false to decline: the input is not in this form at all. */
  boolean read(Input input, Findings findings) throws IOException;
}
