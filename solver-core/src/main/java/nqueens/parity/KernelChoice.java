package nqueens.parity;

import java.lang.reflect.InvocationTargetException;
import java.util.Optional;

/** The vector kernel where this JVM can run it fast, or else the scalar one with the reason. */
record KernelChoice(Kernel kernel, Optional<String> fallbackReason) {
  private static final String VECTOR_MODULE = "jdk.incubator.vector";

  static KernelChoice scalar() {
    return new KernelChoice(new ScalarKernel(), Optional.empty());
  }

  static KernelChoice fastest(Aligned arrays) {
    if (ModuleLayer.boot().findModule(VECTOR_MODULE).isEmpty()) {
      return fallback("the Vector API is missing. Start Java with --add-modules " + VECTOR_MODULE);
    }
    // Without the optimising compiler, each vector operation allocates: a hundred times slower.
    String mode = System.getProperty("java.vm.info", "");
    if (mode.contains("emulated-client") || mode.contains("interpreted")) {
      return fallback("Java's optimising compiler is off. Drop -Xint or -XX:TieredStopAtLevel");
    }
    try {
      // By name, as that class is compiled in a later step, with the incubator module.
      Kernel kernel =
          Class.forName("nqueens.parity.VectorKernel")
              .asSubclass(Kernel.class)
              .getDeclaredConstructor(Aligned.class)
              .newInstance(arrays);
      return new KernelChoice(kernel, Optional.empty());
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof OutOfMemoryError error) {
        throw error;
      }
      return fallback("the vector kernel cannot run here: " + e.getCause());
    } catch (ReflectiveOperationException | LinkageError e) {
      return fallback("the vector kernel cannot be loaded: " + e);
    }
  }

  private static KernelChoice fallback(String cause) {
    String reason = "The slower scalar kernel runs because " + cause;
    return new KernelChoice(new ScalarKernel(), Optional.of(reason));
  }
}
