package dev.venula.api.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.VenulaException;
import dev.venula.api.plugin.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;

class NetworkTest {
  private final Node photo = Node.input(3);

  @Test
  void refusesWhatDoesNotFitAndNamesTheNode() {
    Node fine = photo.conv(3, 8);
    assertRefused(fine.maxPool(2).concat(fine), "node concat1: sizes differ");
    assertRefused(fine.add(photo).named("skip"), "node skip: channels differ");
    assertRefused(fine.conv(4, 8), "node conv2: the kernel must be odd");
    assertRefused(fine.groupedConv(3, 8, 3), "node conv2: 3 groups must divide");
    assertRefused(fine.upConv(8), "node upconv1: 8 channels at full size cannot be enlarged");
    assertRefused(
        fine.maxPool(2).maxUnpool(fine.averagePool(2)), "node maxunpool1: it must undo a max-pool");
    assertRefused(fine.dropout(1), "node dropout1: the rate");
    assertRefused(fine.maxPool(2), "node maxpool1: the last node must be full size");
    assertRefused(photo.add(Node.input(3)), "node input2: a network has one input");
    assertRefused(
        photo.relu().named("a").relu().named("a"), "node a: another node has the same name");
  }

  @Test
  void refusesAnArchitectureThatEndsWithOtherClasses() {
    Architecture three = (in, settings) -> in.conv(1, 3);
    assertThatThrownBy(() -> three.network(3, 2, Settings.NONE))
        .hasMessage("node conv1: the last node has 3 channels, but there are 2 classes");
  }

  @Test
  void alignsToEveryStride() {
    Network network = new Network(photo.maxPool(2).upsample(2).maxPool(3).upsample(3));
    assertThat(List.of(network.aligned(1), network.aligned(6), network.aligned(7)))
        .containsExactly(6, 6, 12);
  }

  @Test
  void hasNoHaloIfItPoolsGlobally() {
    assertThat(new Network(photo.conv(5, 4).dilatedConv(3, 2, 4)).halo()).hasValue(2 + 4);
    assertThat(new Network(photo.multiply(photo.globalAveragePool())).halo()).isEmpty();
  }

  private static void assertRefused(Node output, String message) {
    assertThatThrownBy(() -> new Network(output))
        .isInstanceOf(VenulaException.class)
        .hasMessageStartingWith(message);
  }
}
