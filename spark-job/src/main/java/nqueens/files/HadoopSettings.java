package nqueens.files;

import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import org.apache.spark.SparkEnv;
import scala.Option;

/** What the user has set for Hadoop through Spark, such as an object store's keys. */
public final class HadoopSettings {
  private static final String SPARK_PREFIX = "spark.hadoop.";

  private HadoopSettings() {}

  /** Returns the properties {@code spark.hadoop.*}, and over them a running context's settings. */
  public static Map<String, String> ofThisJvm() {
    Map<String, String> settings = new HashMap<>();
    for (String key : System.getProperties().stringPropertyNames()) {
      if (key.startsWith(SPARK_PREFIX)) {
        settings.put(key.substring(SPARK_PREFIX.length()), System.getProperty(key));
      }
    }
    Option<SparkContext> context = context();
    if (context.isDefined()) {
      Configuration running = context.get().hadoopConfiguration();
      for (Map.Entry<String, String> setting : running) {
        // Hadoop's defaults must not displace HADOOP_CONF_DIR, which the context may not have read.
        String[] sources = running.getPropertySources(setting.getKey());
        if (sources == null || !sources[sources.length - 1].endsWith("-default.xml")) {
          settings.put(setting.getKey(), setting.getValue());
        }
      }
    }
    return settings;
  }

  static boolean hasContext() {
    return context().isDefined();
  }

  private static Option<SparkContext> context() {
    // The first test loads far fewer of Spark's classes.
    return SparkEnv.get() == null ? Option.empty() : SparkContext$.MODULE$.getActive();
  }

  /** Returns the site's configuration, with these settings over it. */
  static Configuration configuration(Map<String, String> settings) {
    Configuration configuration = new Configuration();
    String folder = System.getenv("HADOOP_CONF_DIR");
    if (folder != null && !folder.isEmpty()) {
      for (String site : List.of("core-site.xml", "hdfs-site.xml")) {
        configuration.addResource(new Path(new File(folder, site).toURI()));
      }
    }
    settings.forEach(configuration::set);
    // Hadoop's shutdown hook would close the file system under the last write after Ctrl-C.
    configuration.setBoolean("fs.automatic.close", false);
    return configuration;
  }
}
