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
    return new Footprint(
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
        residentMegabytes(ProcessHandle.current().pid()),
        ManagementFactory.getThreadMXBean().getThreadCount());
  }

  static long residentMegabytes(long pid) throws IOException {
    Path status = Path.of("/proc/" + pid + "/status");
    String kilobytes =
        Files.exists(status)
            ? Files.readString(status).replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1")
            : "0";
    return Long.parseLong(kilobytes) >> 10;
  }

  /** The allowances cover calls in flight, the JIT's own memory, and pools that fill up late. */
  void assertFlatSince(Footprint earlier) {
    assertThat(heapMegabytes).as("heap").isLessThan(earlier.heapMegabytes + 16);
    assertThat(residentMegabytes).as("resident").isLessThan(earlier.residentMegabytes + 200);
    assertThat(threads).as("threads").isLessThan(earlier.threads + 4);
  }
}
