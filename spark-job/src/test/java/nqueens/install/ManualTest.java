package nqueens.install;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
  @Test
  void everyExamplePrintsWhatTheManualSays(@TempDir Path folder) throws Exception {
    String options = "@" + Shell.ROOT.resolve("conf/jvm.options");
    String classPath = System.getProperty("java.class.path");
    Example.assertOutputs(Example.all(), folder, classPath, options, "-Dspark.ui.enabled=false");
  }
}
