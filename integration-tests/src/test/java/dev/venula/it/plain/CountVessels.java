package dev.venula.it.plain;

import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.segment.Segmenter;
import dev.venula.launcher.Venula;
import java.nio.file.Path;

/** A plain Java program, as docs/embedding.md shows it. It starts a container for each photo. */
public final class CountVessels {
  private CountVessels() {}

  public static void main(String[] arguments) {
    for (int i = 1; i < arguments.length; i++) {
      count(Path.of(arguments[0]), Path.of(arguments[i]));
    }
  }

  private static void count(Path installation, Path photo) {
    try (Venula venula = Venula.start(installation)) {
      Segmentation found = venula.service(Segmenter.class).segment(photo, SegmentOptions.DEFAULTS);
      System.out.println(found.vessels().area() + " vessel pixels, by " + found.model().id());
    }
  }
}
