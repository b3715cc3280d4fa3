package dev.venula.api.network;

import dev.venula.api.VenulaException;
import dev.venula.api.network.Operation.Add;
import dev.venula.api.network.Operation.AveragePool;
import dev.venula.api.network.Operation.Concat;
import dev.venula.api.network.Operation.Conv;
import dev.venula.api.network.Operation.Dropout;
import dev.venula.api.network.Operation.GlobalAveragePool;
import dev.venula.api.network.Operation.GlobalMaxPool;
import dev.venula.api.network.Operation.Input;
import dev.venula.api.network.Operation.MaxPool;
import dev.venula.api.network.Operation.MaxUnpool;
import dev.venula.api.network.Operation.Multiply;
import dev.venula.api.network.Operation.Relu;
import dev.venula.api.network.Operation.UpConv;
import dev.venula.api.network.Operation.Upsample;
import java.util.List;

/** Works out one node's shape from its inputs' shapes, or says why they do not fit. */
record ShapeRules(String name, Node node, List<Shape> inputs) {
  private static final int MAX_STRIDE = 1024;

  Shape shape() {
    Operation operation = node.operation();
    if (operation instanceof Input input) {
      require(inputs.isEmpty() && input.channels() > 0, "an input needs channels, and no inputs");
      return new Shape(input.channels(), 1);
    }
    if (operation instanceof Concat) {
      return concat();
    }
    if (operation instanceof Add || operation instanceof Multiply) {
      return broadcast();
    }
    if (operation instanceof MaxUnpool) {
      return unpool();
    }
    require(inputs.size() == 1, "it takes one input");
    return unary(operation, inputs.get(0));
  }

  private Shape unary(Operation operation, Shape in) {
    if (operation instanceof Conv conv) {
      require(conv.window().size() % 2 == 1, "the kernel must be odd");
      require(conv.filters() > 0 && conv.groups() > 0, "filters and groups must be at least 1");
      require(
          in.channels() % conv.groups() == 0 && conv.filters() % conv.groups() == 0,
          "%d groups must divide both %d channels and %d filters"
              .formatted(conv.groups(), in.channels(), conv.filters()));
      return new Shape(conv.filters(), shrunk(in, conv.window()));
    }
    if (operation instanceof UpConv upConv) {
      checkSolid(upConv.window());
      require(upConv.filters() > 0, "filters must be at least 1");
      return new Shape(upConv.filters(), enlarged(in, upConv.window().stride()));
    }
    if (operation instanceof MaxPool pool) {
      return pooled(in, pool.window());
    }
    if (operation instanceof AveragePool pool) {
      return pooled(in, pool.window());
    }
    if (operation instanceof GlobalMaxPool || operation instanceof GlobalAveragePool) {
      return new Shape(in.channels(), Shape.GLOBAL);
    }
    if (operation instanceof Upsample upsample) {
      return new Shape(in.channels(), enlarged(in, upsample.factor()));
    }
    if (operation instanceof Relu relu) {
      require(relu.slope() >= 0 && relu.slope() < 1, "the slope must be from 0 to below 1");
    }
    if (operation instanceof Dropout dropout) {
      require(dropout.rate() >= 0 && dropout.rate() < 1, "the rate must be from 0 to below 1");
    }
    return in;
  }

  private Shape concat() {
    require(inputs.size() > 1, "it takes two inputs or more");
    int stride = inputs.get(0).stride();
    require(inputs.stream().allMatch(in -> in.stride() == stride), "sizes differ: " + inputs);
    return new Shape(inputs.stream().mapToInt(Shape::channels).sum(), stride);
  }

  private Shape broadcast() {
    require(inputs.size() == 2, "it takes two inputs");
    Shape a = inputs.get(0);
    Shape b = inputs.get(1);
    require(a.stride() == b.stride() || a.isGlobal() || b.isGlobal(), "sizes differ: " + inputs);
    require(
        a.channels() == b.channels() || a.channels() == 1 || b.channels() == 1,
        "channels differ: " + inputs);
    return new Shape(Math.max(a.channels(), b.channels()), Math.max(a.stride(), b.stride()));
  }

  private Shape unpool() {
    require(inputs.size() == 2, "it takes two inputs");
    if (!(node.inputs().get(1).operation() instanceof MaxPool pool)
        || pool.window().size() != pool.window().stride()) {
      throw misfit("it must undo a max-pool whose windows do not overlap");
    }
    Shape in = inputs.get(0);
    require(in.equals(inputs.get(1)), "it has " + in + ", but its pool has " + inputs.get(1));
    return new Shape(in.channels(), enlarged(in, pool.window().stride()));
  }

  private Shape pooled(Shape in, Window window) {
    checkSolid(window);
    return new Shape(in.channels(), shrunk(in, window));
  }

  private int shrunk(Shape in, Window window) {
    require(
        window.size() > 0 && window.stride() > 0 && window.dilation() > 0,
        "size, stride and dilation must be at least 1");
    require(!in.isGlobal() || window.stride() == 1, "a single pixel cannot be shrunk");
    require(
        (long) in.stride() * window.stride() <= MAX_STRIDE,
        "it is over " + MAX_STRIDE + " times smaller than the photo");
    return in.stride() * window.stride();
  }

  private int enlarged(Shape in, int factor) {
    require(
        factor > 0 && !in.isGlobal() && in.stride() % factor == 0,
        "%s cannot be enlarged %d times within the photo's grid".formatted(in, factor));
    return in.stride() / factor;
  }

  private void checkSolid(Window window) {
    require(window.dilation() == 1, "only a convolution can be dilated");
    require(window.size() >= window.stride(), "the window must be at least as large as its stride");
    require(window.stride() > 1 || window.size() % 2 == 1, "a window of stride 1 must be odd");
  }

  private void require(boolean holds, String reason) {
    if (!holds) {
      throw misfit(reason);
    }
  }

  private VenulaException misfit(String reason) {
    return new VenulaException("node " + name + ": " + reason);
  }
}
