package nqueens.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
  @ParameterizedTest
  @MethodSource("nqueens.install.Example#all")
  void anExamplePrintsWhatTheManualSays(Example example, @TempDir Path folder) throws Exception {
    String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
    String source = example.writeTo(folder).toString();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int code =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null, errors, errors, "-proc:none", "-encoding", "UTF-8", "-cp", classPath, source);
    assertThat(code).as(errors.toString()).isZero();

    String options = "@" + Shell.ROOT.resolve("conf/jvm.options");
    String noWebPage = "-Dspark.ui.enabled=false";
    Map<String, String> environment = Map.of("CLASSPATH", classPath);
    assertThat(
            Shell.succeed(folder, environment, Shell.JAVA, options, noWebPage, example.className()))
        .isEqualToNormalizingNewlines(example.output());
  }
}
