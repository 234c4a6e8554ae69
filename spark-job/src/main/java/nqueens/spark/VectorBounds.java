package nqueens.spark;

/**
 * Switches off the Vector API's bounds checks, which cost the parity kernel about a fifth of its
 * time. Its indexes are in range by construction, and the tests run it with the checks on. The
 * switch holds for a whole JVM, so only the program sets it, and never the library.
 */
public final class VectorBounds {
  private static final String PROPERTY = "jdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK";

  private VectorBounds() {}

  /** Does so in this JVM, before its first vector, unless the user has set the property. */
  public static void skipChecks() {
    System.getProperties().putIfAbsent(PROPERTY, "0");
  }

  /** Returns the option that gives an executor this JVM's setting, if it has one. */
  static String javaOption() {
    String setting = System.getProperty(PROPERTY);
    return setting == null ? "" : "-D" + PROPERTY + "=" + setting;
  }
}
