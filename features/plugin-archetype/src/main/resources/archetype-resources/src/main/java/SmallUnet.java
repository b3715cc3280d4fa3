package ${package};

import dev.venula.api.network.Architecture;
import dev.venula.api.network.Node;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import org.osgi.service.component.annotations.Component;

/** A U-Net of two levels. Change {@link #build} to describe your own network. */
@Component
@PluginId("${artifactId}")
public final class SmallUnet implements Architecture {
  @Override
  public Settings defaults() {
    return Settings.of("width", 16);
  }

  @Override
  public Node build(Node photo, Settings settings) {
    int width = settings.integer("width");
    Node fine = stage(photo, width);
    Node coarse = stage(fine.maxPool(2), 2 * width);
    return stage(coarse.upConv(width).concat(fine), width).conv(1, settings.classes());
  }

  private static Node stage(Node in, int filters) {
    return in.conv(3, filters).relu().conv(3, filters).relu();
  }
}
