package dev.venula.skeleton;

import dev.venula.api.image.Mask;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/**
 * Guo and Hall's parallel thinning (Communications of the ACM 32(3), 1989, algorithm A1), on words
 * of 64 pixels. A pixel's fate changes only when a neighbour goes, so a pass visits only the words
 * near a recent change.
 */
final class Thinning {
  private static final byte BOTH_PASSES = 2;

  /** Multiplying by this gathers the lowest bits of eight bytes in the top byte. */
  private static final long GATHER = 0x0102_0408_1020_4080L;

  private final int width;
  private final int stride;

  /** A bit for each pixel, the leftmost lowest, in a frame of empty words. */
  private final long[] words;

  /** How many passes must still visit each word. */
  private final byte[] owed;

  private final int[] changed;
  private final long[] doomed;

  private Thinning(Mask mask) {
    width = mask.width();
    stride = (width + Long.SIZE - 1) / Long.SIZE + 2;
    words = new long[stride * (mask.height() + 2)];
    owed = new byte[words.length];
    ByteBuffer pixels = ByteBuffer.wrap(mask.pixels()).order(ByteOrder.LITTLE_ENDIAN);
    for (int y = 0; y < mask.height(); y++) {
      pack(pixels, y);
    }
    int occupied = 0;
    for (int at = 0; at < words.length; at++) {
      owed[at] = BOTH_PASSES;
      occupied += words[at] == 0 ? 0 : 1;
    }
    changed = new int[occupied];
    doomed = new long[occupied];
  }

  /** The ascending indices of the pixels that remain. */
  static int[] thin(Mask mask) {
    Thinning thinning = new Thinning(mask);
    for (int pass = 0, idle = 0; idle < BOTH_PASSES; pass++) {
      idle = thinning.peel(pass % 2 == 0) ? 0 : idle + 1;
    }
    return thinning.remaining();
  }

  private void pack(ByteBuffer pixels, int y) {
    int row = (y + 1) * stride + 1;
    int x = 0;
    for (; x + Long.BYTES <= width; x += Long.BYTES) {
      long eight = ((pixels.getLong(y * width + x) & 0x0101_0101_0101_0101L) * GATHER) >>> 56;
      words[row + x / Long.SIZE] |= eight << (x % Long.SIZE);
    }
    for (; x < width; x++) {
      words[row + x / Long.SIZE] |= (pixels.get(y * width + x) & 1L) << (x % Long.SIZE);
    }
  }

  /** Makes one pass, and says whether it removed anything. */
  private boolean peel(boolean first) {
    int count = 0;
    for (int at = 0; at < words.length; at++) {
      if (owed[at] > 0) {
        owed[at]--;
        long removable = words[at] == 0 ? 0 : words[at] & removable(at, first);
        if (removable != 0) {
          changed[count] = at;
          doomed[count++] = removable;
        }
      }
    }
    for (int i = 0; i < count; i++) {
      words[changed[i]] &= ~doomed[i];
      int from = changed[i] - (int) (doomed[i] & 1);
      int to = changed[i] + (int) (doomed[i] >>> 63);
      for (int at = from; at <= to; at++) {
        owed[at - stride] = owed[at] = owed[at + stride] = BOTH_PASSES;
      }
    }
    return count > 0;
  }

  /** The paper's three conditions. Its second pass is its first, turned half a circle. */
  private long removable(int at, boolean first) {
    long e = east(at);
    long ne = east(at - stride);
    long n = words[at - stride];
    long nw = west(at - stride);
    long w = west(at);
    long sw = west(at + stride);
    long s = words[at + stride];
    long se = east(at + stride);
    long onePiece = exactlyOne(~e & (ne | n), ~n & (nw | w), ~w & (sw | s), ~s & (se | e));
    long twoPairs =
        atLeastTwo(e | ne, n | nw, w | sw, s | se) & atLeastTwo(ne | n, nw | w, sw | s, se | e);
    long fourPairs =
        (e | ne) & (n | nw) & (w | sw) & (s | se) & (ne | n) & (nw | w) & (sw | s) & (se | e);
    long sheltered = first ? (ne | n | ~se) & e : (sw | s | ~nw) & w;
    return onePiece & twoPairs & ~fourPairs & ~sheltered;
  }

  private long east(int at) {
    return words[at] >>> 1 | words[at + 1] << 63;
  }

  private long west(int at) {
    return words[at] << 1 | words[at - 1] >>> 63;
  }

  private static long atLeastTwo(long a, long b, long c, long d) {
    return (a & b) | (c & d) | ((a | b) & (c | d));
  }

  private static long exactlyOne(long a, long b, long c, long d) {
    return (a | b | c | d) & ~atLeastTwo(a, b, c, d);
  }

  private int[] remaining() {
    IntStream.Builder pixels = IntStream.builder();
    for (int at = 0; at < words.length; at++) {
      for (long bits = words[at]; bits != 0; bits &= bits - 1) {
        int x = (at % stride - 1) * Long.SIZE + Long.numberOfTrailingZeros(bits);
        pixels.add((at / stride - 1) * width + x);
      }
    }
    return pixels.build().toArray();
  }
}
