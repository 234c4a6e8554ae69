package nqueens;

import java.util.List;
import nqueens.support.WrongTotalException;

/**
 * A comparison of a count with something that is known without it, or with a recount.
 *
 * <pre>{@code
 * for (TotalCheck check : Queens.counting(12).run().checks()) {
 *   System.out.println(check.finding()); // the total matches OEIS A000170, ...
 * }
 * }</pre>
 *
 * @param name {@code published}, {@code reported}, {@code double-check}, {@code symmetry}, {@code
 *     weights}, {@code published-half-turn}, {@code published-quarter-turn}, {@code audits} or
 *     {@code audits-double-check}. Later releases may add others
 * @param passed whether the two agree
 * @param finding what was found, for people to read
 */
public record TotalCheck(String name, boolean passed, String finding) {
  /** The check against a value that only one other program has reported, which may be wrong. */
  public static final String REPORTED = "reported";

  /** Throws {@link IllegalStateException} if some check withholds the total. */
  public static void require(List<TotalCheck> checks) {
    List<String> failures =
        checks.stream().filter(TotalCheck::withholdsTotal).map(TotalCheck::finding).toList();
    if (!failures.isEmpty()) {
      throw new WrongTotalException(
          "CONTRADICTED, so no total is given: " + String.join("; ", failures) + ".");
    }
  }

  /** Tells whether it has failed so that no total is given, as all but {@code reported} do. */
  public boolean withholdsTotal() {
    return !passed && !name.equals(REPORTED);
  }
}
