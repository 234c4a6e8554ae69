package nqueens.pages.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Describes this machine, without which a time means little. */
public final class Machine {
  private Machine() {}

  /** Returns the CPU's model where Linux tells it, or else its architecture, and its cores. */
  public static String cpu() {
    int cores = Runtime.getRuntime().availableProcessors();
    return model() + ", " + cores + (cores == 1 ? " core" : " cores");
  }

  /** Names the CPU, the operating system and the JVM. */
  static String describe() {
    String system = System.getProperty("os.name") + " " + System.getProperty("os.arch");
    String jdk = System.getProperty("java.vm.name") + " " + Runtime.version();
    return String.join("; ", cpu(), system, jdk);
  }

  private static String model() {
    String architecture = System.getProperty("os.arch");
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst()
          .orElse(architecture);
    } catch (IOException | UncheckedIOException notLinux) {
      return architecture;
    }
  }
}
