package dev.venula.it;

import static dev.venula.it.Server.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.Images;
import dev.venula.it.swapped.architecture.Shallow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** One visit to the page, on a server that has a token. */
@ExtendWith(Running.Shared.class)
class PageIT {
  private static final String TOKEN = "a-token-for-this-test";

  @TempDir Path folder;
  private Browser page;

  @Test
  void aVisitorSegmentsComparesScoresAndTrains(Running venula) throws Exception {
    Browser.assumeInstalled();
    try (Server server = new Server(venula, folder, TOKEN, "");
        Browser browser = new Browser(server.address, folder)) {
      page = browser;
      signsIn();
      seesVesselsAndWhyAFileFailed(server);
      comparesWithLinkedZoom();
      scoresAgainstALabelAtAnyThreshold(venula);
      seesAPluginArrive(server);
      trainsAModelAndUsesIt();
      assertThat(page.errors()).isEmpty();
    }
  }

  private void signsIn() {
    page.shows("#sign-in", "Token");
    page.find("#token").sendKeys("wrong" + Keys.ENTER);
    page.shows("#sign-in", "not accepted");
    page.find("#token").clear();
    page.find("#token").sendKeys(TOKEN + Keys.ENTER);
    page.shows("#connection", "Connected");
    page.shows("#welcome", "Drop fundus photos");
  }

  private void seesVesselsAndWhyAFileFailed(Server server) throws IOException {
    page.find("#photo-files")
        .sendKeys(Files.writeString(folder.resolve("<i>notes.jpg"), "text").toString());
    page.shows(".pane .error", "<i>notes.jpg: ");

    page.find("#photo-files").sendKeys(server.photo.toString());
    page.shows("#measurements", "Density", "Calibre (px)");
    Set<List<String>> seen = new HashSet<>();
    for (String picture : List.of("Green", "Standardise", "Probability", "Vessels")) {
      page.click("#layers", picture);
      seen.add(page.pictures());
    }
    assertThat(seen).hasSize(4);
  }

  private void comparesWithLinkedZoom() {
    page.click("#rival", "second");
    page.shows(".pane:last-child figcaption", "second", "s on cpu");
    page.click("#layers", "Field");
    List<String> whole = page.pictures();
    page.find("canvas").sendKeys("+" + Keys.ARROW_LEFT);
    assertThat(page.pictures()).hasSize(2).doesNotContainAnyElementsOf(whole);
    page.find("canvas").sendKeys("0");
    assertThat(page.pictures()).isEqualTo(whole);
    page.click("#rival", "None");
  }

  private void scoresAgainstALabelAtAnyThreshold(Running venula) throws IOException {
    Images images = venula.service(Images.class);
    page.click("#downloads", "Mask");
    Path mask = folder.resolve("eye.first.mask.png");
    eventually(() -> assertThat(mask).isNotEmptyFile());
    assertThat(images.readMask(mask).width()).isEqualTo(Running.FUNDUS.photo().width());

    page.find("#label-file").sendKeys(mask.toString());
    page.shows("#scores", "F1\t1.0000");
    page.shows("#legend", "False alarms");
    List<String> before = page.pictures();
    page.find("canvas").sendKeys("]]");
    assertThat(page.pictures()).isNotEqualTo(before);
    page.shows("#scores", "F1\t0.");
  }

  private void seesAPluginArrive(Server server) throws Exception {
    page.click("nav", "Plug-ins");
    TestBundle.of(Shallow.class).writeTo(server.plugins.resolve("shallow.jar"));
    page.click("#installed", "shallow");
    page.shows("#plugin", "Parameters", "for colour input", "full size");
  }

  private void trainsAModelAndUsesIt() {
    page.click("nav", "Train");
    page.click("#dataset", "eyes (4 photos)");
    page.click("#architecture", "shallow");
    page.find("#steps").sendKeys("10");
    page.find("#settings").sendKeys("diameter=48\npatch=16");
    page.find("#name").sendKeys("mine");
    page.click("#train", "Start training");
    assertThat(page.shows("#runs", "Finished"))
        .containsPattern("Loss: \\d")
        .containsPattern("Validation F1: \\d");
    page.click("#runs", "Use this model");
    page.shows(".pane figcaption", "mine", "s on cpu");
  }
}
