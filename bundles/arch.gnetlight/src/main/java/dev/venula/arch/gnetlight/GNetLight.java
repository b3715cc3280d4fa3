package dev.venula.arch.gnetlight;

import dev.venula.api.network.Architecture;
import dev.venula.api.network.Node;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.Map;
import org.osgi.service.component.annotations.Component;

/**
 * G-Net Light, rebuilt from the text of its paper.
 *
 * <p>The text gives no widths. GoogLeNet's block 3a in the encoder, and a quarter of it in the
 * decoder, match its 0.39 M parameters.
 */
@Component
@PluginId("g-net-light")
public final class GNetLight implements Architecture {
  /** The network sees only about 50 pixels at once, so the diameter and the patches are small. */
  private static final Settings DEFAULT =
      Settings.of("diameter", 640)
          .with("preprocessing", "green, flatten, standardise")
          .with("patch", 96)
          .with("batch", 16)
          .with("steps", 20_000)
          .with("optimiser", "adam(decay=0.05)")
          .with("learning-rate", 0.004);

  /**
   * What the paper states. It gives no rate or momentum, so these are the customary ones; the image
   * size and batch are LUVS-Net's.
   */
  private static final Settings PAPER =
      Settings.of("diameter", 640)
          .with("patch", "whole")
          .with("batch", 8)
          .with("preprocessing", "standardise")
          .with("loss", "cross-entropy(balance=1)")
          .with("optimiser", "sgd(momentum=0.9)")
          .with("learning-rate", 0.01)
          .with("schedule", "constant")
          .with("clip", 0)
          .with("averaging", 0)
          .with("warp", 1)
          .with("rotation", 180)
          .with("mirror", false)
          .with("scale", 1)
          .with("aspect", 1)
          .with("elastic", 0)
          .with("augmentation", "brightness, contrast");

  @Override
  public Map<String, Settings> recipes() {
    return Map.of("default", DEFAULT, "paper", PAPER);
  }

  @Override
  public Node build(Node photo, Settings settings) {
    Node stem = photo.conv(3, 64).relu();
    Node pooledStem = stem.maxPool(2);
    Node a = inception(pooledStem, 16);
    Node pooledA = a.maxPool(2);
    Node b = inception(pooledA, 16);
    Node c = inception(b.maxUnpool(pooledA).add(a), 4);
    Node d = inception(c.maxUnpool(pooledStem).add(stem), 4);
    return d.conv(3, 64).relu().batchNorm().conv(1, settings.classes());
  }

  /** Four views of the input at different scales, 16 units wide in all. */
  private static Node inception(Node in, int unit) {
    Node point = in.conv(1, 4 * unit).relu();
    Node near = in.conv(1, 6 * unit).relu().conv(3, 8 * unit).relu();
    Node far = in.conv(1, unit).relu().conv(5, 2 * unit).relu();
    Node pooled = in.maxPool(3, 1).conv(1, 2 * unit).relu();
    return point.concat(near, far, pooled);
  }
}
