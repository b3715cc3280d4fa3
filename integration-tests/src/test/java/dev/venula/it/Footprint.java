package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * What this JVM has in use at rest, in kilobytes. Resident size would not do: it rises for minutes
 * as heap pages are first touched, code is compiled, and malloc keeps what has been freed.
 *
 * @param jvm the JVM's own allocations and class metadata
 * @param libraries what OpenCV, zlib and the like have allocated; 0 unless glibc tells
 */
record Footprint(long heap, long jvm, long libraries, int threads) {
  /** The JIT frees its spare arenas every five seconds, and idle plug-in threads end after five. */
  private static final Duration REST = Duration.ofSeconds(6);

  /** Needs {@code -XX:NativeMemoryTracking}. */
  static Footprint atRest() throws InterruptedException, JMException {
    System.gc();
    Thread.sleep(REST.toMillis());
    System.gc();
    long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    long classes =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getName().equals("Metaspace"))
            .mapToLong(pool -> pool.getUsage().getUsed())
            .sum();
    ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
    String info =
        ManagementFactory.getPlatformMBeanServer()
            .invoke(commands, "vmInfo", null, null)
            .toString();
    long own = numberAfter(" malloc: ", info);
    assertThat(own).as("the JVM's tracked allocations").isPositive();
    return new Footprint(
        heap >> 10,
        own + (classes >> 10),
        Math.max(0, numberAfter("C-Heap outstanding allocations: ", info) - own),
        ManagementFactory.getThreadMXBean().getThreadCount());
  }

  /** 0 where the system does not tell. */
  static long residentMegabytes(long pid) throws IOException {
    Path status = Path.of("/proc/" + pid + "/status");
    return Files.exists(status) ? numberAfter("VmRSS:", Files.readString(status)) >> 10 : 0;
  }

  /** The JVM's allowance covers the JIT's profiles, and any compilation in progress. */
  void assertFlatSince(Footprint earlier) {
    assertThat(heap - earlier.heap).as("growth of the heap").isLessThan(4 << 10);
    assertThat(jvm - earlier.jvm).as("growth of the JVM's own memory").isLessThan(12 << 10);
    assertThat(libraries - earlier.libraries).as("growth of the libraries'").isLessThan(2 << 10);
    assertThat(threads - earlier.threads).as("more threads").isLessThan(3);
  }

  private static long numberAfter(String label, String text) {
    Matcher number = Pattern.compile(Pattern.quote(label) + "\\s*(\\d+)").matcher(text);
    return number.find() ? Long.parseLong(number.group(1)) : 0;
  }
}
