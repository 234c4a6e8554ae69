package nqueens.cli.count;

import nqueens.support.Labels;
import nqueens.support.Setting;
import picocli.CommandLine.Option;

/** {@code --kernel}. */
final class KernelOption {
  private enum KernelName {
    AUTO,
    SCALAR
  }

  @Option(
      names = "--kernel",
      paramLabel = "NAME",
      description = "auto (the default: vector instructions where there are any) or scalar.")
  private String kernel = "auto";

  boolean isScalar() {
    return Labels.parse(KernelName.class, new Setting("kernel"), kernel) == KernelName.SCALAR;
  }
}
