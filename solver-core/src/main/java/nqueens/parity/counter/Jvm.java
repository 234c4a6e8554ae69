package nqueens.parity.counter;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * What decides whether a JVM turns the Vector API into vector instructions. Where it does not, it
 * emulates them on the heap, which is many times slower than the scalar kernel.
 *
 * @param name the property {@code java.vm.name}
 * @param mode the property {@code java.vm.info}
 * @param architecture the property {@code os.arch}
 * @param release the feature release, such as 17
 * @param flags gives the value of an {@code -XX} flag, or an empty text if there is none
 */
record Jvm(
    String name, String mode, String architecture, int release, UnaryOperator<String> flags) {
  /** The first release that compiles masks and casts for Arm's Scalable Vector Extension. */
  private static final int FIRST_WITH_SVE = 18;

  private static final int FIRST_WITH_COMPACT_HEADERS = 24;

  static Jvm current() {
    return new Jvm(
        System.getProperty("java.vm.name", ""),
        System.getProperty("java.vm.info", ""),
        System.getProperty("os.arch", ""),
        Runtime.version().feature(),
        Jvm::flag);
  }

  private static String flag(String flag) {
    try {
      HotSpotDiagnosticMXBean hotSpot =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return hotSpot == null ? "" : hotSpot.getVMOption(flag).getValue();
    } catch (IllegalArgumentException | LinkageError absent) {
      return "";
    }
  }

  /** Says why this JVM is sure to emulate the vectors, if it is. */
  Optional<String> obstacle() {
    if (mode.contains("emulated-client")
        || mode.contains("interpreted")
        || flags.apply("TieredStopAtLevel").matches("[0-3]")) {
      return Optional.of("Java's optimising compiler is off. Drop -Xint or -XX:TieredStopAtLevel");
    }
    if (flags.apply("UseAVX").matches("[01]")) {
      return Optional.of("AVX2 is missing");
    }
    if (release < FIRST_WITH_SVE && flags.apply("UseSVE").matches("[1-9]")) {
      return Optional.of(
          "JDK 17 cannot compile vectors for SVE. Use JDK 21, or start Java with -XX:UseSVE=0");
    }
    return Optional.empty();
  }

  /** Reading a flag is slow at first, so a release that lacks this one is not asked. */
  boolean hasCompactHeaders() {
    return release >= FIRST_WITH_COMPACT_HEADERS
        && flags.apply("UseCompactObjectHeaders").equals("true");
  }

  /** Tells whether this is HotSpot's own compiler, on a processor whose vectors it supports. */
  boolean isKnown() {
    return name.contains("Server VM")
        && !flags.apply("UseJVMCICompiler").equals("true")
        && architecture.matches("amd64|x86_64|aarch64");
  }
}
