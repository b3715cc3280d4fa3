package dev.venula.it.swapped.architecture;

import dev.venula.api.network.Architecture;
import dev.venula.api.network.Node;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import org.osgi.service.component.annotations.Component;

@Component
@PluginId("shallow")
public class Shallow implements Architecture {
  @Override
  public Node build(Node photo, Settings settings) {
    return photo.conv(3, 4).relu().conv(1, settings.classes());
  }
}
