package nqueens.spark;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.support.BadInputException;

/**
 * A Spark master URL.
 *
 * @param url such as {@code local[4]}
 */
public record Master(String url) {
  private static final String STANDALONE = "spark://";
  private static final Pattern LOCAL = Pattern.compile("local(\\[(\\*|[1-9]\\d{0,3})(, *\\d+)?])?");
  private static final Pattern OTHER = Pattern.compile("yarn|(k8s://|spark://|local-cluster\\[).+");
  private static final Pattern HOST_AND_PORT = Pattern.compile("(.+):(\\d{1,5})/?");
  private static final int MAX_PORT = 65_535;
  private static final int CONNECT_MILLIS = 5_000;

  /** Refuses what is no master. The one that {@code spark-submit} set may be of any kind. */
  public Master {
    boolean known = LOCAL.matcher(url).matches() || OTHER.matcher(url).matches();
    if (!known && Submission.master().filter(url::equals).isEmpty()) {
      throw new BadInputException(
          "'%s' is not a Spark master. Use local[*], local[CORES], spark://HOST:PORT, yarn or k8s://URL.",
          url);
    }
    if (url.startsWith(STANDALONE)) {
      unresolvedAddresses(url);
    }
  }

  /** Tells whether tasks run in the driver's JVM. */
  public boolean isLocal() {
    return LOCAL.matcher(url).matches();
  }

  /** Returns how many tasks a local master runs at once. */
  public int localThreads() {
    Matcher local = LOCAL.matcher(url);
    String threads = local.matches() ? local.group(2) : null;
    if (threads == null) {
      return 1;
    }
    return threads.equals("*")
        ? Runtime.getRuntime().availableProcessors()
        : Integer.parseInt(threads);
  }

  /** Tells whether every executor must be on this machine. */
  boolean isLoopback() {
    if (!url.startsWith(STANDALONE)) {
      return url.startsWith("local");
    }
    return addresses().stream()
        .allMatch(address -> !address.isUnresolved() && address.getAddress().isLoopbackAddress());
  }

  /** Fails at once where Spark would retry a standalone master for a minute, in silence. */
  void checkReachable() {
    if (!url.startsWith(STANDALONE)) {
      return;
    }
    IOException failure = null;
    for (InetSocketAddress address : addresses()) {
      try (Socket socket = new Socket()) {
        socket.connect(address, CONNECT_MILLIS);
        return;
      } catch (IOException e) {
        failure = e;
      }
    }
    String cause =
        failure instanceof UnknownHostException
            ? "unknown host"
            : requireNonNull(failure).getMessage();
    throw new ClusterException(
        "Cannot reach the Spark master %s (%s). Check the address, and that the master is running."
            .formatted(url, cause),
        failure);
  }

  private List<InetSocketAddress> addresses() {
    return unresolvedAddresses(url).stream()
        .map(address -> new InetSocketAddress(address.getHostString(), address.getPort()))
        .toList();
  }

  private static List<InetSocketAddress> unresolvedAddresses(String url) {
    List<InetSocketAddress> addresses = new ArrayList<>();
    for (String hostAndPort : url.substring(STANDALONE.length()).split(",", -1)) {
      Matcher parts = HOST_AND_PORT.matcher(hostAndPort);
      int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
      if (port < 1 || port > MAX_PORT) {
        throw new BadInputException(
            "The master '%s' needs a host and a port, as in spark://HOST:7077.", url);
      }
      addresses.add(InetSocketAddress.createUnresolved(parts.group(1), port));
    }
    return addresses;
  }
}
