package nqueens.search;

/**
 * What a random method returns.
 *
 * @param outcome how it ended, and its best placement
 * @param last where it ended: the generation that solved it, say, and the final population
 */
public record SearchResult(Outcome outcome, SearchStep last) {}
