package nqueens.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;

/** The template, styles and scripts of a page: the resources in the package of its class. */
public record PageParts(Class<?> page) {
  private static final String CHARTS = "/META-INF/resources/webjars/uplot/1.6.30/";
  private static final PageParts SHARED = new PageParts(PageParts.class);

  /** Returns the chart library, uPlot, with its licence. */
  public static String chartScript() {
    return "/*\n"
        + SHARED.text(CHARTS + "LICENSE")
        + "*/\n"
        + SHARED.text(CHARTS + "dist/uPlot.iife.min.js");
  }

  /** Returns the styles that the chart library needs. */
  public static String chartStyles() {
    return SHARED.text(CHARTS + "dist/uPlot.min.css");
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
  public void fill(String template, Map<String, Object> model, Writer out) {
    new DefaultMustacheFactory(name -> new StringReader(text(name)))
        .compile(template)
        .execute(out, model);
  }
}
