package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/** What this JVM holds after a collection. Resident memory is 0 where the system does not tell. */
record Footprint(long heapMegabytes, long residentMegabytes, int threads) {
  static Footprint now() throws IOException {
    System.gc();
    Path status = Path.of("/proc/self/status");
    String kilobytes =
        Files.exists(status)
            ? Files.readString(status).replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1")
            : "0";
    return new Footprint(
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
        Long.parseLong(kilobytes) >> 10,
        ManagementFactory.getThreadMXBean().getThreadCount());
  }

  /** The allowances cover calls in flight, the JIT's own memory, and pools that fill up late. */
  void assertFlatSince(Footprint earlier) {
    assertThat(heapMegabytes).as("heap").isLessThan(earlier.heapMegabytes + 16);
    assertThat(residentMegabytes).as("resident").isLessThan(earlier.residentMegabytes + 200);
    assertThat(threads).as("threads").isLessThan(earlier.threads + 4);
  }
}
