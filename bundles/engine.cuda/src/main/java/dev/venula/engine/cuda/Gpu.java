package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudart.CUDA_ERROR_NO_DEVICE;
import static org.bytedeco.cuda.global.cudart.CUDA_ERROR_OUT_OF_MEMORY;
import static org.bytedeco.cuda.global.cudart.CUDA_SUCCESS;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR;
import static org.bytedeco.cuda.global.cudart.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT;
import static org.bytedeco.cuda.global.cudart.cuCtxSetCurrent;
import static org.bytedeco.cuda.global.cudart.cuDeviceGet;
import static org.bytedeco.cuda.global.cudart.cuDeviceGetAttribute;
import static org.bytedeco.cuda.global.cudart.cuDevicePrimaryCtxRetain;
import static org.bytedeco.cuda.global.cudart.cuDriverGetVersion;
import static org.bytedeco.cuda.global.cudart.cuGetErrorString;
import static org.bytedeco.cuda.global.cudart.cuInit;

import dev.venula.api.VenulaException;
import java.util.EnumMap;
import java.util.Map;
import org.bytedeco.cuda.cudart.CUctx_st;
import org.bytedeco.javacpp.BytePointer;

/** The first card that CUDA shows, with the kernels compiled for it. */
final class Gpu {
  /** CUDA 13 needs a driver of at least its own major version. */
  private static final int OLDEST_DRIVER = 13_000;

  private final CUctx_st context = new CUctx_st();
  private final int capability;
  private final int multiprocessors;
  private final Map<Storage, Program> programs = new EnumMap<>(Storage.class);

  Gpu() {
    int status = cuInit(0);
    if (status == CUDA_ERROR_NO_DEVICE) {
      throw new VenulaException("the NVIDIA driver shows no GPU");
    }
    check(status);
    int[] value = new int[1];
    check(cuDriverGetVersion(value));
    if (value[0] < OLDEST_DRIVER) {
      throw new VenulaException(
          "the NVIDIA driver supports CUDA "
              + value[0] / 1000
              + " only; CUDA 13 needs driver 580 or later");
    }
    check(cuDeviceGet(value, 0));
    int device = value[0];
    capability =
        10 * attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device)
            + attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
    multiprocessors = attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device);
    check(cuDevicePrimaryCtxRetain(context, device));
  }

  /** Throws unless a call of the driver succeeded. */
  static void check(int status) {
    if (status == CUDA_ERROR_OUT_OF_MEMORY) {
      throw new OutOfGpuMemory("the GPU is out of memory");
    }
    if (status != CUDA_SUCCESS) {
      BytePointer text = new BytePointer();
      throw new VenulaException(
          "the GPU failed: "
              + (cuGetErrorString(status, text) == CUDA_SUCCESS
                  ? text.getString()
                  : "error " + status));
    }
  }

  /** Makes this card the calling thread's. */
  void enter() {
    check(cuCtxSetCurrent(context));
  }

  /** Ampere, compute capability 8.0, brought it. */
  boolean hasBfloat16() {
    return capability >= 80;
  }

  int multiprocessors() {
    return multiprocessors;
  }

  synchronized Program program(Storage storage) {
    return programs.computeIfAbsent(storage, key -> new Program(key, capability));
  }

  private static int attribute(int name, int device) {
    int[] value = new int[1];
    check(cuDeviceGetAttribute(value, name, device));
    return value[0];
  }
}
