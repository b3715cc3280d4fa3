package dev.venula.arch.luvsnet;

import dev.venula.api.network.Architecture;
import dev.venula.api.network.Node;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.Map;
import org.osgi.service.component.annotations.Component;

/**
 * LUVS-Net, after Table 1 of its paper.
 *
 * <p>The paper does not say which convolutions are grouped. Three groups in the second convolution
 * of every stage come closest to its 0.55 M parameters; {@code groups=1} gives the literal table.
 */
@Component
@PluginId("luvs-net")
public final class LuvsNet implements Architecture {
  /** The best found on validation images. The paper's 50% dropout holds patch training back. */
  private static final Settings DEFAULT =
      Settings.of("diameter", 768)
          .with("preprocessing", "green, flatten, standardise")
          .with("patch", 128)
          .with("batch", 16)
          .with("steps", 16_000)
          .with("optimiser", "adam(decay=0.05)")
          .with("learning-rate", 0.002)
          .with("architecture.dropout", 0.1);

  /** What the paper states. It names no number of steps, and no scaling of the colours. */
  private static final Settings PAPER =
      Settings.of("diameter", 640)
          .with("patch", "whole")
          .with("batch", 8)
          .with("preprocessing", "standardise")
          .with("loss", "cross-entropy(balance=1)")
          .with("optimiser", "adam")
          .with("learning-rate", 0.001)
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
  public Settings defaults() {
    return Settings.of("groups", 3).with("dropout", 0.5);
  }

  @Override
  public Node build(Node photo, Settings settings) {
    int groups = settings.integer("groups");
    double dropout = settings.number("dropout");

    Node encoder1 = stage(photo, 24, groups);
    Node encoder2 = stage(encoder1.maxPool(2), 48, groups);
    Node encoder3 = stage(encoder2.maxPool(2), 96, groups).dropout(dropout);
    Node bridge = stage(encoder3.maxPool(2), 96, groups).dropout(dropout);
    Node decoder1 = stage(bridge.upConv(96).relu().concat(encoder3), 96, groups);
    Node decoder2 = stage(decoder1.upConv(96).relu().concat(encoder2), 48, groups);
    Node decoder3 = stage(decoder2.upConv(48).relu().concat(encoder1), 24, groups);
    return decoder3.conv(1, settings.classes());
  }

  private static Node stage(Node in, int filters, int groups) {
    return in.conv(3, filters).relu().groupedConv(3, filters, groups).relu();
  }
}
