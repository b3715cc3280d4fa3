package dev.venula.arch.slimunet;

import dev.venula.api.network.Architecture;
import dev.venula.api.network.Node;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.Map;
import org.osgi.service.component.annotations.Component;

/**
 * A U-Net with batch norm that works at half the photo's size. A strided first layer takes in the
 * fine detail and a transposed last layer draws it again, so it affords a working diameter of 1024
 * for the arithmetic that LUVS-Net spends on 640. {@code stem=1} works at full size instead.
 */
@Component
@PluginId("slim-unet")
public final class SlimUnet implements Architecture {
  private static final Settings DEFAULT =
      Settings.of("diameter", 1024)
          .with("preprocessing", "green, flatten, standardise")
          .with("patch", 192)
          .with("batch", 16)
          .with("steps", 8_000)
          .with("optimiser", "adam(decay=0.05)")
          .with("learning-rate", 0.005);

  @Override
  public Map<String, Settings> recipes() {
    return Map.of("default", DEFAULT);
  }

  @Override
  public Settings defaults() {
    return Settings.of("width", 32)
        .with("widest", 64)
        .with("levels", 4)
        .with("stem", 2)
        .with("dropout", 0.1);
  }

  @Override
  public Node build(Node photo, Settings settings) {
    int width = settings.integer("width", 1, 256);
    int levels = settings.integer("levels", 1, 7);
    if (settings.integer("stem", 1, 2) == 1) {
      return level(photo, width, levels, settings).conv(1, settings.classes());
    }
    Node stem = photo.stridedConv(5, width, 2).batchNorm().relu();
    return level(stem, width, levels, settings).upConv(4, settings.classes(), 2);
  }

  private static Node level(Node in, int width, int levels, Settings settings) {
    Node fine = unit(unit(in, width), width);
    if (levels == 1) {
      return fine.dropout(settings.number("dropout"));
    }
    int wider = Math.min(2 * width, settings.integer("widest", 1, 1024));
    Node coarse = level(fine.maxPool(2), wider, levels - 1, settings);
    return unit(unit(coarse.upConv(width).concat(fine), width), width);
  }

  private static Node unit(Node in, int filters) {
    return in.conv(3, filters).batchNorm().relu();
  }
}
