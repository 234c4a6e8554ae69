package nqueens.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A checkout of Queens, and the JDK that is to run it. */
record Checkout(String name, Path root, Path jdk) {
  Path launcher() {
    return root.resolve("scripts/queens").toAbsolutePath();
  }

  Path java() {
    return jdk.resolve("bin/java").toAbsolutePath();
  }

  String jdkVersion() throws IOException, InterruptedException {
    return new Contender(java().toString(), List.of(java().toString(), "--version"), Map.of())
        .run()
        .output()
        .lines()
        .findFirst()
        .orElse("unknown");
  }

  /** Returns the launcher, having run it once, as it may first build the program or a cache. */
  Contender prepared(Map<String, String> environment) throws IOException, InterruptedException {
    Map<String, String> withJdk = new HashMap<>(environment);
    withJdk.put("JAVA_HOME", jdk.toAbsolutePath().toString());
    Contender launcher = new Contender(name, List.of(launcher().toString()), withJdk);
    launcher.with(List.of("--version")).run();
    return launcher;
  }
}
