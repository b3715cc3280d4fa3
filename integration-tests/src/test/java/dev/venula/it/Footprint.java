package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalLong;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * What this JVM holds at rest, in megabytes.
 *
 * @param outside what is resident beside the heap, compiled code and mapped files; empty where that
 *     cannot be told from what malloc has kept for later
 */
record Footprint(long heap, OptionalLong outside, int threads) {
  /** The JIT frees its spare arenas every five seconds, and idle plug-in threads end after five. */
  private static final Duration REST = Duration.ofSeconds(6);

  /** Needs {@code -XX:+AlwaysPreTouch}, which makes all of the committed heap resident. */
  static Footprint atRest() throws IOException, InterruptedException {
    System.gc();
    Thread.sleep(REST.toMillis());
    System.gc();
    MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
    long code =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getName().startsWith("Code"))
            .mapToLong(pool -> pool.getUsage().getCommitted())
            .sum();
    return new Footprint(
        heap.getUsed() >> 20,
        trimMalloc()
            ? OptionalLong.of(
                megabytes(ProcessHandle.current().pid(), "RssAnon")
                    - ((heap.getCommitted() + code) >> 20))
            : OptionalLong.empty(),
        ManagementFactory.getThreadMXBean().getThreadCount());
  }

  /** 0 where the system does not tell. */
  static long residentMegabytes(long pid) throws IOException {
    return megabytes(pid, "VmRSS");
  }

  /** The allowances cover the JIT's profiles, and pools that fill up late. */
  void assertFlatSince(Footprint earlier) {
    assertThat(heap - earlier.heap).as("growth of the heap").isLessThan(4);
    assertThat(threads - earlier.threads).as("more threads").isLessThan(3);
    outside.ifPresent(
        now ->
            assertThat(now - earlier.outside.orElseThrow())
                .as("growth of native memory")
                .isLessThan(12));
  }

  private static long megabytes(long pid, String figure) throws IOException {
    Path status = Path.of("/proc/" + pid + "/status");
    String kilobytes =
        Files.exists(status)
            ? Files.readString(status).replaceFirst("(?s).*" + figure + ":\\s*(\\d+).*", "$1")
            : "0";
    return Long.parseLong(kilobytes) >> 10;
  }

  /** Has glibc hand back what is free. False on another system, or before Java 17.0.9. */
  private static boolean trimMalloc() {
    try {
      Object answer =
          ManagementFactory.getPlatformMBeanServer()
              .invoke(
                  new ObjectName("com.sun.management:type=DiagnosticCommand"),
                  "systemTrimNativeHeap",
                  null,
                  null);
      return answer.toString().contains("RSS");
    } catch (JMException e) {
      return false;
    }
  }
}
