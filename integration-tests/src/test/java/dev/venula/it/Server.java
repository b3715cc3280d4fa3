package dev.venula.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * {@code venula serve} in a process of its own, with two small models and a data set. Every answer
 * that it gives here is checked against its OpenAPI description.
 */
final class Server implements AutoCloseable {
  final Path plugins;
  final Path temporary;
  final Path photo;
  final Program program;
  final URI address;
  final OpenApi api;

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final String token;

  /** An empty token is none; {@code options} are JVM flags. */
  Server(Running venula, Path folder, String token, String options) throws IOException {
    this.token = token;
    plugins = Files.createDirectories(folder.resolve("plugins"));
    temporary = Files.createDirectory(folder.resolve("tmp"));
    photo = venula.writePhoto(folder.resolve("eye.png"));
    venula.writeModel(plugins.resolve("first.onnx"), "standardise@1");
    venula.writeModel(plugins.resolve("second.onnx"), "clahe@1, standardise@1");
    program =
        new Program(
            folder,
            Map.of(
                "JAVA_HOME",
                Jdk.CURRENT.home(),
                "VENULA_TOKEN",
                token,
                "VENULA_OPTS",
                options,
                "TMPDIR",
                temporary),
            "sh",
            Product.INSTALLATION.resolve("venula"),
            List.of(
                "serve",
                "--port",
                0,
                "--plugins",
                plugins,
                "--data",
                venula.writeDataset(folder.resolve("eyes"))));
    try {
      eventually(() -> assertThat(program.out()).as(program.err()).endsWith("/\n"));
      address = URI.create(program.out().strip());
      api = new OpenApi(new String(exchange(request("openapi.json")).body(), UTF_8));
      eventually(
          () -> assertThat(json("GET", "plugins").toString()).contains("\"first\"", "\"second\""));
      json("PUT", "active", "{'model': 'first'}");
    } catch (RuntimeException | Error e) {
      program.close();
      throw e;
    }
  }

  static void eventually(Runnable assertion) {
    await().atMost(Program.PATIENCE).pollInSameThread().untilAsserted(assertion::run);
  }

  HttpRequest.Builder request(String path) {
    HttpRequest.Builder request = HttpRequest.newBuilder(address.resolve("api/" + path));
    return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
  }

  HttpRequest.Builder upload(String path, byte[] file, String accept) {
    return request(path).header("Accept", accept).POST(BodyPublishers.ofByteArray(file));
  }

  HttpResponse<byte[]> send(HttpRequest.Builder request) {
    HttpResponse<byte[]> response = exchange(request);
    api.check(response, "");
    return response;
  }

  /** Sends JSON, if any, that is written with single quotes; gives the answer or the problem. */
  JsonElement json(String method, String path, String... body) {
    String text = String.join("", body).replace('\'', '"');
    HttpResponse<byte[]> response =
        exchange(request(path).method(method, BodyPublishers.ofString(text)));
    api.check(response, text);
    return JsonParser.parseString(new String(response.body(), UTF_8));
  }

  /** The lines of the event stream, from now on. */
  List<String> events() {
    List<String> lines = new CopyOnWriteArrayList<>();
    var unused =
        client
            .sendAsync(request("events").build(), BodyHandlers.ofLines())
            .thenAcceptAsync(r -> r.body().forEach(lines::add), work -> new Thread(work).start());
    return lines;
  }

  /** Writes a request's head by hand, as an HTTP client would not, and leaves the body unsent. */
  Socket begin(String line, String... headers) throws IOException {
    Socket socket = new Socket(address.getHost(), address.getPort());
    socket.setSoTimeout((int) Program.PATIENCE.toMillis());
    socket
        .getOutputStream()
        .write(
            (line + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n").getBytes(UTF_8));
    return socket;
  }

  @Override
  public void close() {
    try (program) {
      program.terminate();
    }
  }

  private HttpResponse<byte[]> exchange(HttpRequest.Builder request) {
    return client
        .sendAsync(request.timeout(Program.PATIENCE).build(), BodyHandlers.ofByteArray())
        .join();
  }
}
