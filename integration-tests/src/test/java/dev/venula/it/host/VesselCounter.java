package dev.venula.it.host;

import dev.venula.api.image.Photo;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.segment.Segmenter;
import java.awt.image.BufferedImage;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** A host's whole integration, as docs/embedding.md shows it. */
@Component(service = VesselCounter.class)
public class VesselCounter {
  @Reference Segmenter segmenter;

  public String count(BufferedImage image) {
    Segmentation found = segmenter.segment(Photo.of(image));
    return found.vessels().area() + " vessel pixels, by " + found.model().id();
  }
}
