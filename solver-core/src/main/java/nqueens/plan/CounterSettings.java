package nqueens.plan;

import java.io.Serializable;

/**
 * How a counter may work. No setting changes the value of a unit.
 *
 * @param memoryBytes the heap that this one counter may use
 * @param scalar whether to use the scalar kernel even where the vector one is available
 */
public record CounterSettings(long memoryBytes, boolean scalar) implements Serializable {}
