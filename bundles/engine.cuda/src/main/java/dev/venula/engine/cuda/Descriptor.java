package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudnn.CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED;
import static org.bytedeco.cuda.global.cudnn.CUDNN_STATUS_SUCCESS;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_BACKEND_DESCRIPTOR;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_BOOLEAN;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_FLOAT;
import static org.bytedeco.cuda.global.cudnn.CUDNN_TYPE_INT64;
import static org.bytedeco.cuda.global.cudnn.cudnnBackendCreateDescriptor;
import static org.bytedeco.cuda.global.cudnn.cudnnBackendDestroyDescriptor;
import static org.bytedeco.cuda.global.cudnn.cudnnBackendFinalize;
import static org.bytedeco.cuda.global.cudnn.cudnnBackendGetAttribute;
import static org.bytedeco.cuda.global.cudnn.cudnnBackendSetAttribute;
import static org.bytedeco.cuda.global.cudnn.cudnnGetErrorString;
import static org.bytedeco.cuda.global.cudnn.cudnnGetLastErrorString;

import dev.venula.api.VenulaException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.cuda.cudnn.cudnnBackendDescriptor_t;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;

/** One object of cuDNN's graph API: a bag of attributes that is set, finalised and then read. */
final class Descriptor {
  private final cudnnBackendDescriptor_t handle = new cudnnBackendDescriptor_t();

  Descriptor(int type, Scope scope) {
    check(cudnnBackendCreateDescriptor(type, handle));
    scope.onClose(() -> cudnnBackendDestroyDescriptor(handle));
  }

  /** Throws unless a call of cuDNN succeeded. */
  static void check(int status) {
    if (status == CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED) {
      throw new OutOfGpuMemory("the GPU is out of memory");
    }
    if (status != CUDNN_STATUS_SUCCESS) {
      byte[] detail = new byte[400];
      cudnnGetLastErrorString(detail, detail.length);
      throw new VenulaException(
          "cuDNN failed: "
              + cudnnGetErrorString(status).getString()
              + " "
              + new String(detail, StandardCharsets.UTF_8).trim().replaceAll("\\s+", " "));
    }
  }

  cudnnBackendDescriptor_t handle() {
    return handle;
  }

  Descriptor longs(int name, long... values) {
    return set(name, CUDNN_TYPE_INT64, new LongPointer(values));
  }

  Descriptor constant(int name, int type, int value) {
    return set(name, type, new IntPointer(new int[] {value}));
  }

  Descriptor number(int name, float value) {
    return set(name, CUDNN_TYPE_FLOAT, new FloatPointer(new float[] {value}));
  }

  Descriptor flag(int name, boolean value) {
    return set(name, CUDNN_TYPE_BOOLEAN, new BytePointer(new byte[] {(byte) (value ? 1 : 0)}));
  }

  Descriptor addresses(int name, int type, long... addresses) {
    return set(name, type, new LongPointer(addresses));
  }

  Descriptor parts(int name, Descriptor... parts) {
    return addresses(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, addressesOf(List.of(parts)));
  }

  Descriptor finish() {
    check(cudnnBackendFinalize(handle));
    return this;
  }

  /** Finalises it, unless cuDNN does not support what it describes. */
  Optional<Descriptor> ifSupported() {
    return cudnnBackendFinalize(handle) == CUDNN_STATUS_SUCCESS
        ? Optional.of(this)
        : Optional.empty();
  }

  long getLong(int name) {
    try (LongPointer value = new LongPointer(1)) {
      get(name, CUDNN_TYPE_INT64, value);
      return value.get();
    }
  }

  Set<Integer> getConstants(int name, int type, int most) {
    try (IntPointer values = new IntPointer(most)) {
      return IntStream.range(0, get(name, type, values))
          .mapToObj(values::get)
          .collect(Collectors.toSet());
    }
  }

  /** Up to {@code most} descriptors of a type. cuDNN fills in ones that the caller has made. */
  List<Descriptor> getParts(int name, int type, int most, Scope scope) {
    List<Descriptor> parts =
        Stream.generate(() -> new Descriptor(type, scope)).limit(most).toList();
    try (LongPointer addresses = new LongPointer(addressesOf(parts))) {
      return parts.subList(0, get(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, addresses));
    }
  }

  private Descriptor set(int name, int type, Pointer values) {
    try (values) {
      check(cudnnBackendSetAttribute(handle, name, type, values.capacity(), values));
      return this;
    }
  }

  private int get(int name, int type, Pointer values) {
    long[] count = new long[1];
    check(cudnnBackendGetAttribute(handle, name, type, values.capacity(), count, values));
    return (int) Math.min(count[0], values.capacity());
  }

  private static long[] addressesOf(List<Descriptor> parts) {
    return parts.stream().mapToLong(part -> part.handle.address()).toArray();
  }
}
