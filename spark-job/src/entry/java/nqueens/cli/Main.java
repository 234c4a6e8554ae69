package nqueens.cli;

/** The {@code queens} program. This class alone is compiled for Java 8, to turn an old JVM away. */
public final class Main {
  private static final int OLDEST_JAVA = 17;
  private static final int FAULT = 4;

  private Main() {}

  /** Runs a command. It returns on success, because YARN fails a run that calls exit. */
  public static void main(String[] args) {
    String java = System.getProperty("java.specification.version").replaceFirst("^1\\.", "");
    if (Integer.parseInt(java) >= OLDEST_JAVA) {
      ProcessRun.run(args, isSupervised());
      return;
    }
    System.err.println(
        "queens: Queens needs Java " + OLDEST_JAVA + " or newer, and this is Java " + java + ".");
    if (isSupervised()) {
      System.err.println(ProcessRun.SUPERVISED_END);
    } else {
      System.exit(FAULT);
    }
  }

  /** Tells whether Spark restarts this driver until it exits with 0. Only standalone does. */
  private static boolean isSupervised() {
    return Boolean.getBoolean("spark.driver.supervise")
        && "cluster".equals(System.getProperty("spark.submit.deployMode"))
        && System.getProperty("spark.master", "").startsWith("spark://");
  }
}
