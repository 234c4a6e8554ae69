package nqueens.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An API server on loopback that keeps what it is sent, and runs nothing. */
final class MockKubernetes implements AutoCloseable {
  /** A request, in the words of a role's rules. */
  record Request(String namespace, String resource, String verb) {}

  private static final Pattern PATH =
      Pattern.compile("/api/v1/namespaces/([^/]+)/([^/]+)(?:/([^/]+))?");
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
  private final List<Request> requests = new CopyOnWriteArrayList<>();
  private final List<JsonNode> objects = new CopyOnWriteArrayList<>();

  MockKubernetes() throws IOException {
    server.createContext("/", this::answer);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  List<Request> requests() {
    return List.copyOf(requests);
  }

  /** Returns the first object that was sent with a text at a JSON pointer. */
  Optional<JsonNode> find(String pointer, String pattern) {
    return objects.stream().filter(one -> one.at(pointer).asText().matches(pattern)).findFirst();
  }

  /** Returns the pod of the driver, or of the first executor. */
  Optional<JsonNode> pod(String role) {
    return objects.stream()
        .filter(one -> one.path("kind").asText().equals("Pod"))
        .filter(one -> one.at("/metadata/labels/spark-role").asText().equals(role))
        .findFirst();
  }

  private void answer(HttpExchange exchange) throws IOException {
    Matcher path = PATH.matcher(exchange.getRequestURI().getPath());
    JsonNode sent = JSON.readTree(exchange.getRequestBody());
    JsonNode answer = null;
    if (path.matches()) {
      String verb = verb(exchange.getRequestMethod(), path.group(3) != null);
      requests.add(new Request(path.group(1), path.group(2), verb));
      if (sent.get("metadata") instanceof ObjectNode metadata) {
        metadata.put("uid", UUID.randomUUID().toString()).put("resourceVersion", "1");
        objects.add(sent);
        answer = sent;
      } else if (path.group(3) != null) {
        answer = find("/metadata/name", Pattern.quote(path.group(3))).orElse(null);
      } else {
        answer =
            JSON.readTree(
                "{\"apiVersion\": \"v1\", \"kind\": \"List\", \"metadata\": {}, \"items\": []}");
      }
    }
    byte[] body = answer == null ? new byte[0] : JSON.writeValueAsBytes(answer);
    exchange.getResponseHeaders().add("Content-Type", "application/json");
    exchange.sendResponseHeaders(answer == null ? 404 : 200, answer == null ? -1 : body.length);
    exchange.getResponseBody().write(body);
    exchange.close();
  }

  private static String verb(String method, boolean named) {
    return switch (method) {
      case "POST" -> "create";
      case "PUT" -> "update";
      case "GET" -> named ? "get" : "list";
      case "DELETE" -> named ? "delete" : "deletecollection";
      default -> method.toLowerCase(Locale.ROOT);
    };
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
