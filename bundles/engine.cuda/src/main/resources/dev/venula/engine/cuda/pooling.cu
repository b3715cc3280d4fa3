// Max-pooling, and moving values to and from the taps that won it.

struct Window {
  int size, stride, padding;
};

// Runs body(window) with the papers' two windows as constants, so that their loops unroll.
template <class Body>
__device__ void specialised(Window window, Body body) {
  if (window.size == 2 && window.stride == 2) {
    body(Window{2, 2, 0});
  } else if (window.size == 3 && window.stride == 1) {
    body(Window{3, 1, 1});
  } else {
    body(window);
  }
}

#define EACH_TAP(w) _Pragma("unroll") for (int tap = 0; tap < w.size * w.size; tap++)
#define INLINED __attribute__((always_inline))

KERNEL maxPool(View out, View in, View winners, Window window) {
  specialised(window, [=](Window w) INLINED {
    EACH_PIXEL(out) {
      Place at = out.place(p);
      Pack best, winner = {};
      EACH_LANE best[i] = -3e38f;
      EACH_TAP(w) {
        int y = at.y * w.stride - w.padding + tap / w.size;
        int x = at.x * w.stride - w.padding + tap % w.size;
        if (!in.has(y, x)) continue;
        Pack candidate = in.get(in.pixel(at.image, y, x), c);
        EACH_LANE if (candidate[i] > best[i]) best[i] = candidate[i], winner[i] = tap;
      }
      out.set(p, c, best);
      if (winners.data) winners.set(p, c, winner);
    }
  });
}

KERNEL scatter(View out, View values, View winners, View base, Window window) {
  specialised(window, [=](Window w) INLINED {
    // At most this many windows along each axis hold one pixel.
    int overlap = (w.size + w.stride - 1) / w.stride;
    EACH_PIXEL(out) {
      Place at = out.place(p);
      Pack sum = base.data ? base.get(p, c) : Pack{};
      _Pragma("unroll") for (int back = 0; back < overlap * overlap; back++) {
        int y = (at.y + w.padding) / w.stride - back / overlap;
        int x = (at.x + w.padding) / w.stride - back % overlap;
        int down = at.y + w.padding - y * w.stride, across = at.x + w.padding - x * w.stride;
        if (!values.has(y, x) || down >= w.size || across >= w.size) continue;
        int source = values.pixel(at.image, y, x);
        Pack value = values.get(source, c), winner = winners.get(source, c);
        EACH_LANE if (winner[i] == down * w.size + across) sum[i] += value[i];
      }
      out.set(p, c, sum);
    }
  });
}

KERNEL gather(View out, View in, View winners, Window window) {
  specialised(window, [=](Window w) INLINED {
    EACH_PIXEL(out) {
      Place at = out.place(p);
      Pack chosen = {}, winner = winners.get(p, c);
      EACH_TAP(w) {
        int y = at.y * w.stride + tap / w.size, x = at.x * w.stride + tap % w.size;
        Pack candidate = in.get(in.pixel(at.image, y, x), c);
        EACH_LANE if (winner[i] == tap) chosen[i] = candidate[i];
      }
      out.set(p, c, chosen);
    }
  });
}

// Finds each channel's first maximum in an image. It writes the maximum to `pooled` or, given
// inGradient, copies the gradient in `pooled` to the maximum's pixel.
KERNEL globalMax(View pooled, View in, View inGradient) {
  int area = in.height * in.width;
  EACH_PIXEL(pooled) {
    Pack best = in.get(p * area, c);
    int winner[8] = {};
    for (int at = 1; at < area; at++) {
      Pack candidate = in.get(p * area + at, c);
      EACH_LANE if (candidate[i] > best[i]) best[i] = candidate[i], winner[i] = at;
    }
    if (inGradient.data) {
      EACH_LANE *inGradient.at(p * area + winner[i], c + i) = *pooled.at(p, c + i);
    } else {
      pooled.set(p, c, best);
    }
  }
}
