package nqueens.search;

/**
 * What a random method returns.
 *
 * <pre>{@code
 * SearchResult result = GeneticAlgorithm.PLAIN.run(8, 1);
 * boolean solved = result.outcome().isSolved(); // true
 * long generation = result.last().number(); // 3
 * }</pre>
 *
 * @param outcome how it ended, and its best placement
 * @param last where it ended: the generation that solved it, say, and the final population
 */
public record SearchResult(Outcome outcome, SearchStep last) {}
