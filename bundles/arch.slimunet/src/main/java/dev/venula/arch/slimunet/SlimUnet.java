package dev.venula.arch.slimunet;

import dev.venula.api.network.Architecture;
import dev.venula.api.network.Node;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import org.osgi.service.component.annotations.Component;

/** A residual U-Net that is narrow where pixels are many and deep where they are few. */
@Component
@PluginId("slim-unet")
public final class SlimUnet implements Architecture {
  @Override
  public Settings defaults() {
    return Settings.of("width", 16)
        .with("widest", 64)
        .with("levels", 4)
        .with("stem", 1)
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
