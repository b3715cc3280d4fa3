package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/** Headless Chromium on one page. Elements are named by CSS selectors. */
final class Browser implements AutoCloseable {
  private final ChromeDriver driver;

  /** Skips the test where there is no browser. */
  static void assumeInstalled() {
    assumeTrue(
        program("chromium").isPresent() && program("chromedriver").isPresent(),
        "needs chromium and chromedriver on the PATH");
  }

  Browser(URI page, Path downloads) {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(program("chromium").orElseThrow())
            // Chromium's sandbox refuses to run as root, as builds in containers do.
            .addArguments(
                "--headless=new",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--window-size=1400,1100")
            .addArguments("--disable-background-networking", "--disable-component-update")
            .setExperimentalOption(
                "prefs", Map.of("download.default_directory", downloads.toString()));
    options.setCapability("goog:loggingPrefs", Map.of("browser", Level.SEVERE.getName()));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver").orElseThrow())
                .build(),
            options);
    driver.get(page.toString());
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** Clicks the visible button, link or option with this text, as soon as there is one. */
  void click(String within, String text) {
    String script =
        """
        const [within, text] = arguments;
        const found = [...document.querySelectorAll(`${within} :is(button, a, option)`)]
          .find((e) => e.firstChild?.textContent === text && !e.disabled && !e.closest("[hidden]"));
        if (found?.matches("option")) {
          found.selected = true;
          found.parentElement.dispatchEvent(new Event("change"));
        } else found?.click();
        return Boolean(found);
        """;
    Server.eventually(
        () -> assertThat(driver.executeScript(script, within, text)).as(text).isEqualTo(true));
  }

  /** Waits until an element is visible and shows these texts, and gives all that it shows. */
  String shows(String selector, String... texts) {
    Server.eventually(() -> assertThat(text(selector)).contains(texts));
    return text(selector);
  }

  /** What each visible canvas has drawn. */
  List<String> pictures() {
    String script =
        "return [...document.querySelectorAll('.pane:not([hidden]) canvas')].map((c) => c.toDataURL())";
    return ((List<?>) driver.executeScript(script))
        .stream().map(url -> Integer.toHexString(url.hashCode())).toList();
  }

  /** What scripts and the content security policy have complained of, leaving out HTTP statuses. */
  List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .filter(line -> !line.contains("responded with a status"))
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private String text(String selector) {
    String script =
        "const e = document.querySelector(arguments[0]); return e?.checkVisibility() ? e.innerText : ''";
    return (String) driver.executeScript(script, selector);
  }

  private static Optional<File> program(String name) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> new File(folder, name))
        .filter(File::canExecute)
        .findFirst();
  }
}
