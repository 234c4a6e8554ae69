package nqueens.count;

import java.io.Serializable;

/**
 * The result of one block.
 *
 * @param block the block's number in its plan
 * @param value the sum of its units' values
 * @param micros the microseconds that it took one core
 */
public record Tally(int block, long value, long micros) implements Serializable {}
