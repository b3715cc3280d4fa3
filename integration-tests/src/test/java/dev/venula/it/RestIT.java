package dev.venula.it;

import static dev.venula.it.Server.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.StoredModel;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmenter;
import dev.venula.testkit.RealData;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Running.Shared.class)
class RestIT {
  private static final String JSON = "application/json";
  private static final String HOST = "Host: localhost";
  private static final String TRAINING =
      "{'name': '%s', 'datasets': ['%s'], 'from': 'first', 'settings': {'steps': %d, 'patch': 16, 'batch': 2}}";

  @TempDir static Path folder;
  private static Server server;
  private static byte[] photo;

  @BeforeAll
  static void start(Running venula) throws IOException {
    server = new Server(venula, folder, "", "-Dvenula.web.queue=2 -Dvenula.web.megabytes=2");
    photo = Files.readAllBytes(server.photo);
  }

  @AfterAll
  static void stopsQuietlyAndLeavesNothing() {
    server.close();
    assertThat(server.program.err().lines()).containsExactly("Serving. Ctrl-C stops.");
    assertThat(server.temporary).isEmptyDirectory();
  }

  @Test
  void theMaskIsTheOneThatTheServiceGives(Running venula) {
    StoredModel model =
        venula.service(ModelFiles.class).read(server.plugins.resolve("second.onnx"));
    Mask expected =
        venula
            .service(Segmenter.class)
            .segment(server.photo, SegmentOptions.DEFAULTS.withModel(model))
            .vessels();

    HttpResponse<byte[]> response =
        server.send(
            server
                .upload("segment?model=second", photo, "image/png")
                .header("Content-Type", "application/x-www-form-urlencoded"));

    assertThat(venula.service(Images.class).readMask(new ByteArrayInputStream(response.body()), ""))
        .isEqualTo(expected);
    assertThat(response.headers().firstValue("Venula-Model-Sha256")).hasValue(model.sha256());
  }

  @Test
  void aDicomFileGetsADicomSegmentation() throws IOException {
    byte[] source = Files.readAllBytes(RealData.path("awkward/dicom/jpeg-baseline.dcm"));

    byte[] answer = server.send(server.upload("segment", source, "application/dicom")).body();

    assertThat(new String(answer, UTF_8)).contains("DICM", "1.2.840.10008.5.1.4.1.1.66.4");
  }

  @Test
  void everyDescribedOperationWorksAsDescribed() {
    List<String> events = server.events();
    segmentsAndScores();
    describesAndSwitches();
    trainsCancelsAndResumes();

    eventually(
        () ->
            assertThat(String.join("\n", events))
                .contains("event: training", "\"finished\"", "event: plugins", "\"id\":\"tuned\""));
    assertThat(server.api.unseen()).containsExactly("get /api/events");
  }

  private static void segmentsAndScores() {
    byte[] body = server.send(server.upload("segment?images=mask,steps", photo, JSON)).body();
    JsonObject result = JsonParser.parseString(new String(body, UTF_8)).getAsJsonObject();
    assertThat(result.getAsJsonObject("measurements").keySet()).contains("density", "calibre_px");
    assertThat(result.getAsJsonArray("images").asList())
        .extracting(image -> image.getAsJsonObject().get("step").toString())
        .containsExactly("null", "\"scaled\"", "\"green\"", "\"standardise\"");

    JsonElement label =
        server.json("GET", "example").getAsJsonArray().get(1).getAsJsonObject().get("png");
    assertThat(
            server
                .json("POST", "assess", "{'mask': %s, 'label': %s}".formatted(label, label))
                .toString())
        .contains("{\"metric\":\"f1\",\"region\":\"field\",\"value\":1.0");
  }

  private static void describesAndSwitches() {
    assertThat(field(server.json("GET", "architectures/luvs-net"), "parameters"))
        .isEqualTo("563402");
    assertThat(field(server.json("GET", "models/first"), "parameters")).isEqualTo("50");
    assertThat(field(server.json("GET", "openapi.json"), "openapi")).startsWith("3.1");

    server.json("PUT", "active", "{'model': 'second', 'engine': 'cpu'}");
    assertProblem(
        server.json("PUT", "active", "{'model': 'first', 'engine': 'abacus'}"), 400, "abacus");
    assertThat(field(server.json("GET", "health"), "model")).isEqualTo("second");
    server.json("PUT", "active", "{'model': 'first', 'engine': 'auto'}");
  }

  private static void trainsCancelsAndResumes() {
    assertThat(server.json("GET", "datasets").toString())
        .contains("{\"name\":\"eyes\",\"trainingImages\":4");
    String endless =
        "training/"
            + field(
                server.json("POST", "training", TRAINING.formatted("endless", "eyes", 10_000_000)),
                "id");
    for (String action : List.of("cancel", "resume", "cancel")) {
      server.json("POST", endless + "/" + action);
      String state = action.equals("cancel") ? "cancelled" : "running";
      eventually(() -> assertThat(field(server.json("GET", endless), "state")).isEqualTo(state));
    }

    server.json("POST", "training", TRAINING.formatted("tuned", "eyes", 5));
    eventually(
        () ->
            assertThat(server.send(server.upload("segment?model=tuned", photo, JSON)).statusCode())
                .isEqualTo(200));
    assertThat(server.json("GET", "training").getAsJsonArray()).hasSize(2);
  }

  @Test
  void aWrongRequestIsToldItsCause() {
    assertProblem(segment("segment", Arrays.copyOf(photo, 999), JSON), 422, "the body: ");
    assertProblem(segment("segment", new byte[0], JSON), 422, "empty");
    assertProblem(segment("segment?model=nope", photo, JSON), 400, "unknown model nope");
    assertProblem(segment("segment?modle=second", photo, JSON), 400, "unknown parameter modle");
    assertProblem(segment("segment", photo, "text/csv"), 406, "image/png");
    assertProblem(segment("segment", photo, "application/dicom"), 406, "DICOM file");
    assertProblem(server.json("GET", "segment"), 405, "takes POST");
    assertProblem(server.json("GET", "training/99"), 404, "run 99");
    assertProblem(server.json("PUT", "active", "{'modle': 'second'}"), 400, "unknown field modle");
    assertProblem(server.json("PUT", "active", "{'model': "), 400, "not the JSON expected");
    assertProblem(server.json("POST", "assess", "{'mask': '?'}"), 400, "mask is not Base64");
    assertProblem(
        server.json("POST", "training", TRAINING.formatted("first", "eyes", 1)), 409, "exists");
  }

  @Test
  void aRequestCannotNameAPath() {
    String model = server.plugins.resolve("first.onnx").toString();
    assertProblem(segment("segment?model=" + model, photo, JSON), 400, "unknown model");
    assertProblem(
        server.json("POST", "training", TRAINING.formatted("../m", "eyes", 1)),
        400,
        "name must be");
    assertProblem(
        server.json("POST", "training", TRAINING.formatted("m", folder.resolve("eyes"), 1)),
        400,
        "unknown data set");
  }

  @Test
  void aRefusalSaysThatItsConnectionCloses() {
    assertThat(
            server
                .send(server.upload("segment?model=absent", photo, JSON))
                .headers()
                .firstValue("Connection"))
        .contains("close");
  }

  @Test
  void anotherSitesPageIsRefused() throws IOException {
    assertThat(status(server.begin("GET /api/plugins", HOST))).isEqualTo(200);
    assertThat(status(server.begin("GET /api/plugins", "Host: site.example"))).isEqualTo(403);
    assertThat(status(server.begin("GET /api/plugins", HOST, "Origin: http://site.example")))
        .isEqualTo(403);
  }

  @Test
  void anOversizedBodyAndAFullQueueAreRefusedBeforeTheBodyIsSent() throws IOException {
    assertThat(status(server.begin("POST /api/segment", HOST, "Content-Length: 3000000")))
        .isEqualTo(413);

    // The server asks for a body only once the request has its place.
    String[] headers = {HOST, "Content-Length: 9", "Expect: 100-continue"};
    try (Socket one = server.begin("POST /api/segment", headers);
        Socket two = server.begin("POST /api/segment", headers)) {
      assertThat(List.of(peek(one), peek(two))).containsOnly(100);
      assertThat(status(server.begin("POST /api/segment", headers))).isEqualTo(503);
    }
    eventually(
        () ->
            assertThat(server.send(server.upload("segment", photo, JSON)).statusCode())
                .isEqualTo(200));
  }

  @Test
  void serveRefusesAnOpenAddressWithoutATokenAndAPortInUse() throws IOException {
    Path plugins = folder.resolve("none");
    try (Program open =
            Program.venula(
                folder,
                "serve",
                "--plugins",
                plugins,
                "--host",
                "0.0.0.0",
                "--port",
                server.address.getPort());
        Program taken =
            Program.venula(
                folder, "serve", "--plugins", plugins, "--port", server.address.getPort())) {
      assertThat(List.of(open.status(), taken.status())).containsExactly(2, 1);
      assertThat(open.err()).contains("needs a token");
      assertThat(taken.err()).hasLineCount(1).contains("cannot listen");
    }
  }

  private static JsonElement segment(String path, byte[] file, String accept) {
    return JsonParser.parseString(
        new String(server.send(server.upload(path, file, accept)).body(), UTF_8));
  }

  private static void assertProblem(JsonElement problem, int status, String cause) {
    assertThat(problem.toString()).contains("\"status\":" + status);
    assertThat(field(problem, "detail")).hasLineCount(1).contains(cause);
  }

  private static String field(JsonElement object, String name) {
    assertThat(object.getAsJsonObject().keySet()).as("%s", object).contains(name);
    return object.getAsJsonObject().get(name).getAsString();
  }

  private static int status(Socket socket) throws IOException {
    try (socket) {
      return peek(socket);
    }
  }

  private static int peek(Socket socket) throws IOException {
    return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
  }
}
