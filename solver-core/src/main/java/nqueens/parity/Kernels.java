package nqueens.parity;

import java.util.Optional;

/** Picks the vector kernel where this JVM can run it fast, and otherwise says why not. */
final class Kernels {
  private static final String VECTOR_MODULE = "jdk.incubator.vector";

  record Choice(Kernel kernel, Optional<String> fallbackReason) {}

  private Kernels() {}

  static Choice scalar() {
    return new Choice(new ScalarKernel(), Optional.empty());
  }

  static Choice fastest() {
    if (ModuleLayer.boot().findModule(VECTOR_MODULE).isEmpty()) {
      return fallback("the Vector API is missing. Start Java with --add-modules " + VECTOR_MODULE);
    }
    try {
      // By name, as that class is compiled in a later step, with the incubator module.
      Kernel kernel =
          Class.forName("nqueens.parity.VectorKernel")
              .asSubclass(Kernel.class)
              .getDeclaredConstructor()
              .newInstance();
      return new Choice(kernel, Optional.empty());
    } catch (ReflectiveOperationException | LinkageError e) {
      return fallback("the vector kernel cannot run here: " + (e.getCause() == null ? e : e.getCause()));
    }
  }

  private static Choice fallback(String cause) {
    String reason = "The slower scalar kernel runs because " + cause;
    return new Choice(new ScalarKernel(), Optional.of(reason));
  }
}
