package nqueens;

/**
 * A comparison of a finished total with something that is known without counting it.
 *
 * <pre>{@code
 * for (TotalCheck check : Queens.counting(12).run().checks()) {
 *   System.out.println(check.finding()); // the total matches OEIS A000170, ...
 * }
 * }</pre>
 *
 * @param name {@code published}, {@code symmetry}, {@code weights}, {@code published-half-turn} or
 *     {@code published-quarter-turn}. Later releases may add others
 * @param passed whether the two agree
 * @param finding what was found, for people to read
 */
public record TotalCheck(String name, boolean passed, String finding) {}
