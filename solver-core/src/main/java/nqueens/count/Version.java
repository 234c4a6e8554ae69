package nqueens.count;

/** The version of this program. */
public final class Version {
  /** The version, as in the Maven build. It is stored with every record of a checkpoint. */
  public static final String NUMBER = "1.0.0";

  private Version() {}
}
