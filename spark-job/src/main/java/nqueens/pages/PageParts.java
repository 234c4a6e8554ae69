package nqueens.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The template, styles and scripts of a page: the resources in the package of its class. */
public record PageParts(Class<?> page) {
  private static final String CHARTS = "/META-INF/resources/webjars/uplot/1.6.30/";

  /**
   * Returns the chart library, uPlot, with its licence, and then these scripts of the page's own.
   */
  public String scripts(String... names) {
    String charts =
        "/*\n" + text(CHARTS + "LICENSE") + "*/\n" + text(CHARTS + "dist/uPlot.iife.min.js");
    return charts + Stream.of(names).map(this::text).collect(Collectors.joining());
  }

  /** Returns the styles that the chart library needs, and then the page's own. */
  public String styles(String name) {
    return text(CHARTS + "dist/uPlot.min.css") + text(name);
  }

  /** Returns a resource's text. */
  public String text(String name) {
    try (InputStream in = requireNonNull(page.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes a Mustache template with these values. */
  public void fill(String template, Map<String, Object> model, OutputStream out)
      throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    new DefaultMustacheFactory(name -> new StringReader(text(name)))
        .compile(template)
        .execute(text, model)
        .flush();
  }
}
