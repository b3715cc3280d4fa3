package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_CONVOLUTION_COMP_TYPE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_CONVOLUTION_CONV_MODE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_CONVOLUTION_DILATIONS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_CONVOLUTION_POST_PADDINGS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_ENGINECFG_ENGINE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_ENGINEHEUR_MODE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_ENGINEHEUR_RESULTS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_ENGINE_NUMERICAL_NOTE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_EXECUTION_PLAN_HANDLE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_OPERATIONGRAPH_HANDLE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_OPERATIONGRAPH_OPS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_OPERATION_POINTWISE_BDESC;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_OPERATION_POINTWISE_XDESC;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_OPERATION_POINTWISE_YDESC;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_POINTWISE_MATH_PREC;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_POINTWISE_MODE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_TENSOR_DATA_TYPE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_TENSOR_DIMENSIONS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_TENSOR_IS_VIRTUAL;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_TENSOR_STRIDES;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_TENSOR_UNIQUE_ID;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_ATTR_VARIANT_PACK_WORKSPACE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BACKEND_ENGINECFG_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BACKEND_ENGINE_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BACKEND_POINTWISE_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BACKEND_TENSOR_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION;
import static org.bytedeco.cuda.global.cudnn.CUDNN_BEHAVIOR_NOTE_TYPE_COUNT;
import static org.bytedeco.cuda.global.cudnn.CUDNN_CROSS_CORRELATION;
import static org.bytedeco.cuda.global.cudnn.CUDNN_DATA_FLOAT;
import static org.bytedeco.cuda.global.cudnn.CUDNN_HEUR_MODE_A;
import static org.bytedeco.cuda.global.cudnn.CUDNN_HEUR_MODE_FALLBACK;
import static org.bytedeco.cuda.global.cudnn.CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_NUMERICAL_NOTE_FFT;
import static org.bytedeco.cuda.global.cudnn.CUDNN_NUMERICAL_NOTE_TENSOR_CORE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_NUMERICAL_NOTE_TYPE_COUNT;
import static org.bytedeco.cuda.global.cudnn.CUDNN_NUMERICAL_NOTE_WINOGRAD;
import static org.bytedeco.cuda.global.cudnn.CUDNN_POINTWISE_ADD;
import static org.bytedeco.cuda.global.cudnn.CUDNN_POINTWISE_RELU_FWD;
import static org.bytedeco.cuda.global.cudnn.CUDNN_STATUS_SUCCESS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_BEHAVIOR_NOTE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_CONVOLUTION_MODE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_DATA_TYPE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_HANDLE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_HEUR_MODE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_NUMERICAL_NOTE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_POINTWISE_MODE;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_VOID_PTR;
import static org.bytedeco.cuda.global.cudnn.cudnnBackendExecute;

import dev.venula.engine.plan.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.bytedeco.cuda.cudnn.cudnnContext;

/**
 * One convolution for cuDNN, with a bias and a ReLU if wanted, and the ways that cuDNN has to run
 * it.
 */
final class CudnnGraph {
  /** How many of cuDNN's suggestions to look through. */
  private static final int SUGGESTIONS = 40;

  private static final long MAX_WORKSPACE = 256L << 20;

  /** Kernels load 16 bytes at a time, and every view starts on such a boundary. */
  private static final int ALIGNMENT = 16;

  private final cudnnContext cudnn;
  private final Launch launch;
  private final Scope scope;
  private final List<Descriptor> operations = new ArrayList<>();
  private final Map<Long, Long> addresses = new TreeMap<>();
  private long lastId;

  CudnnGraph(cudnnContext cudnn, Launch launch) {
    this.cudnn = cudnn;
    this.launch = launch;
    scope = launch.scope();
  }

  /** Computes one side from the other two, adding to it if asked. */
  CudnnGraph convolve(
      Solve side,
      Arrangement kernel,
      View<Buffer> x,
      View<Buffer> weights,
      View<Buffer> y,
      boolean accumulate) {
    return convolve(side, kernel, tensor(x), tensor(weights), tensor(y), accumulate);
  }

  /** Computes y = ReLU(x ∗ weights + biases) in one kernel. */
  CudnnGraph convolveAndRectify(
      Arrangement kernel,
      View<Buffer> x,
      View<Buffer> weights,
      View<Buffer> biases,
      View<Buffer> y) {
    Descriptor sums = virtual(y);
    Descriptor biased = virtual(y);
    convolve(Solve.Y, kernel, tensor(x), tensor(weights), sums, false);
    operations.add(
        pointwise(CUDNN_POINTWISE_ADD, sums, biased)
            .parts(CUDNN_ATTR_OPERATION_POINTWISE_BDESC, tensor(biases))
            .finish());
    operations.add(pointwise(CUDNN_POINTWISE_RELU_FWD, biased, tensor(y)).finish());
    return this;
  }

  /**
   * The ways that work on this card, in cuDNN's order of preference. Each is made only when asked
   * for.
   */
  Stream<Runnable> ways() {
    return new Descriptor(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR, scope)
            .parts(CUDNN_ATTR_OPERATIONGRAPH_OPS, operations.toArray(Descriptor[]::new))
            .addresses(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, cudnn.address())
            .ifSupported()
            .stream()
            .flatMap(
                graph ->
                    Stream.of(CUDNN_HEUR_MODE_A, CUDNN_HEUR_MODE_FALLBACK)
                        .flatMap(mode -> suggestions(graph, mode)))
            .filter(this::isAcceptable)
            .flatMap(configuration -> executable(configuration).stream());
  }

  private CudnnGraph convolve(
      Solve side,
      Arrangement kernel,
      Descriptor x,
      Descriptor weights,
      Descriptor y,
      boolean accumulate) {
    Descriptor geometry =
        new Descriptor(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR, scope)
            .constant(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT)
            .constant(
                CUDNN_ATTR_CONVOLUTION_CONV_MODE,
                CUDNN_TYPE_CONVOLUTION_MODE,
                CUDNN_CROSS_CORRELATION)
            .longs(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, 2)
            .longs(
                CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS,
                kernel.down().padding(),
                kernel.across().padding())
            .longs(
                CUDNN_ATTR_CONVOLUTION_POST_PADDINGS,
                kernel.down().padding(),
                kernel.across().padding())
            .longs(
                CUDNN_ATTR_CONVOLUTION_DILATIONS,
                kernel.down().dilation(),
                kernel.across().dilation())
            .longs(
                CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES,
                kernel.down().stride(),
                kernel.across().stride())
            .finish();
    operations.add(
        new Descriptor(side.type, scope)
            .parts(side.x, x)
            .parts(side.weights, weights)
            .parts(side.y, y)
            .parts(side.geometry, geometry)
            .number(side.alpha, 1)
            .number(side.beta, accumulate ? 1 : 0)
            .finish());
    return this;
  }

  private Descriptor pointwise(int mode, Descriptor in, Descriptor out) {
    Descriptor function =
        new Descriptor(CUDNN_BACKEND_POINTWISE_DESCRIPTOR, scope)
            .constant(CUDNN_ATTR_POINTWISE_MODE, CUDNN_TYPE_POINTWISE_MODE, mode)
            .constant(CUDNN_ATTR_POINTWISE_MATH_PREC, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT)
            .finish();
    return new Descriptor(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR, scope)
        .parts(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, function)
        .parts(CUDNN_ATTR_OPERATION_POINTWISE_XDESC, in)
        .parts(CUDNN_ATTR_OPERATION_POINTWISE_YDESC, out);
  }

  private Descriptor tensor(View<Buffer> view) {
    Descriptor tensor = shaped(view, launch.storage().cudnnType()).finish();
    addresses.put(lastId, launch.address(view));
    return tensor;
  }

  /** A tensor that passes from one operation to the next without being stored. */
  private Descriptor virtual(View<Buffer> like) {
    return shaped(like, CUDNN_DATA_FLOAT).flag(CUDNN_ATTR_TENSOR_IS_VIRTUAL, true).finish();
  }

  private Descriptor shaped(View<Buffer> view, int dataType) {
    long row = (long) view.width() * view.pitch();
    return new Descriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR, scope)
        .constant(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, dataType)
        .longs(
            CUDNN_ATTR_TENSOR_DIMENSIONS,
            view.batch(),
            view.channels(),
            view.height(),
            view.width())
        .longs(CUDNN_ATTR_TENSOR_STRIDES, view.height() * row, 1, row, view.pitch())
        .longs(CUDNN_ATTR_TENSOR_UNIQUE_ID, ++lastId)
        .longs(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, ALIGNMENT);
  }

  private Stream<Descriptor> suggestions(Descriptor graph, int mode) {
    return new Descriptor(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR, scope)
            .parts(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph)
            .constant(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, mode)
            .ifSupported()
            .stream()
            .flatMap(
                heuristic ->
                    heuristic
                        .getParts(
                            CUDNN_ATTR_ENGINEHEUR_RESULTS,
                            CUDNN_BACKEND_ENGINECFG_DESCRIPTOR,
                            SUGGESTIONS,
                            scope)
                        .stream());
  }

  /** Refuses engines that take seconds to compile, or that round more than the storage does. */
  private boolean isAcceptable(Descriptor configuration) {
    Descriptor engine =
        configuration
            .getParts(CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_BACKEND_ENGINE_DESCRIPTOR, 1, scope)
            .get(0);
    Set<Integer> behaviour =
        engine.getConstants(
            CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE,
            CUDNN_TYPE_BEHAVIOR_NOTE,
            CUDNN_BEHAVIOR_NOTE_TYPE_COUNT);
    Set<Integer> numerics =
        engine.getConstants(
            CUDNN_ATTR_ENGINE_NUMERICAL_NOTE,
            CUDNN_TYPE_NUMERICAL_NOTE,
            CUDNN_NUMERICAL_NOTE_TYPE_COUNT);
    // Tensor cores take float32 as TF32, which keeps only 10 bits.
    boolean truncates =
        launch.storage() == Storage.FLOAT32 && numerics.contains(CUDNN_NUMERICAL_NOTE_TENSOR_CORE);
    return !behaviour.contains(CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION)
        && !truncates
        && Collections.disjoint(
            numerics,
            Set.of(
                CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS,
                CUDNN_NUMERICAL_NOTE_FFT,
                CUDNN_NUMERICAL_NOTE_WINOGRAD));
  }

  private Optional<Runnable> executable(Descriptor configuration) {
    return new Descriptor(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR, scope)
        .addresses(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_TYPE_HANDLE, cudnn.address())
        .parts(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, configuration)
        .ifSupported()
        .filter(plan -> plan.getLong(CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE) <= MAX_WORKSPACE)
        .flatMap(this::bound);
  }

  /** Binds a plan to its tensors and runs it once, since some fail only then. */
  private Optional<Runnable> bound(Descriptor plan) {
    Buffer workspace =
        scope.scratch(
            "workspace",
            Long.highestOneBit(2 * plan.getLong(CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE)));
    Descriptor tensors =
        new Descriptor(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR, scope)
            .longs(
                CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS,
                addresses.keySet().stream().mapToLong(id -> id).toArray())
            .addresses(
                CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS,
                CUDNN_TYPE_VOID_PTR,
                addresses.values().stream().mapToLong(at -> at).toArray())
            .addresses(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, workspace.address())
            .finish();
    IntSupplier execute = () -> cudnnBackendExecute(cudnn, plan.handle(), tensors.handle());
    return execute.getAsInt() == CUDNN_STATUS_SUCCESS
        ? Optional.of(() -> Descriptor.check(execute.getAsInt()))
        : Optional.empty();
  }
}
