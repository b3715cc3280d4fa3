package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudart.cuModuleGetFunction;
import static org.bytedeco.cuda.global.cudart.cuModuleLoadData;
import static org.bytedeco.cuda.global.nvrtc.NVRTC_SUCCESS;
import static org.bytedeco.cuda.global.nvrtc.nvrtcCompileProgram;
import static org.bytedeco.cuda.global.nvrtc.nvrtcCreateProgram;
import static org.bytedeco.cuda.global.nvrtc.nvrtcDestroyProgram;
import static org.bytedeco.cuda.global.nvrtc.nvrtcGetCUBIN;
import static org.bytedeco.cuda.global.nvrtc.nvrtcGetCUBINSize;
import static org.bytedeco.cuda.global.nvrtc.nvrtcGetErrorString;
import static org.bytedeco.cuda.global.nvrtc.nvrtcGetProgramLog;
import static org.bytedeco.cuda.global.nvrtc.nvrtcGetProgramLogSize;

import dev.venula.api.VenulaException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.bytedeco.cuda.cudart.CUfunc_st;
import org.bytedeco.cuda.cudart.CUmod_st;
import org.bytedeco.cuda.nvrtc._nvrtcProgram;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.javacpp.SizeTPointer;

/** The {@code .cu} files, compiled for one card and one storage. */
final class Program {
  private static final List<String> FILES =
      List.of("tensors.cu", "layers.cu", "pooling.cu", "normalisation.cu", "stepping.cu");

  private final CUmod_st module = new CUmod_st();
  private final Map<String, CUfunc_st> functions = new ConcurrentHashMap<>();

  Program(Storage storage, int capability) {
    String source = FILES.stream().map(Program::read).collect(Collectors.joining("\n"));
    _nvrtcProgram program = new _nvrtcProgram();
    try (BytePointer text = new BytePointer(source, StandardCharsets.UTF_8);
        BytePointer name = new BytePointer("venula.cu");
        PointerPointer<?> options =
            new PointerPointer<>(
                "--gpu-architecture=sm_" + capability,
                "-DBFLOAT16=" + (storage == Storage.BFLOAT16 ? 1 : 0));
        SizeTPointer size = new SizeTPointer(1)) {
      check(nvrtcCreateProgram(program, text, name, 0, (PointerPointer<?>) null, null));
      if (nvrtcCompileProgram(program, 2, options) != NVRTC_SUCCESS) {
        check(nvrtcGetProgramLogSize(program, size));
        byte[] log = new byte[(int) size.get()];
        check(nvrtcGetProgramLog(program, log));
        throw new VenulaException(
            "NVRTC could not compile the kernels: "
                + new String(log, StandardCharsets.UTF_8).trim().replaceAll("\\s+", " "));
      }
      check(nvrtcGetCUBINSize(program, size));
      try (BytePointer binary = new BytePointer(size.get())) {
        check(nvrtcGetCUBIN(program, binary));
        Gpu.check(cuModuleLoadData(module, binary));
      }
    } finally {
      nvrtcDestroyProgram(program);
    }
  }

  CUfunc_st function(String name) {
    return functions.computeIfAbsent(
        name,
        key -> {
          CUfunc_st function = new CUfunc_st();
          Gpu.check(cuModuleGetFunction(function, module, key));
          return function;
        });
  }

  private static void check(int status) {
    if (status != NVRTC_SUCCESS) {
      throw new VenulaException("NVRTC failed: " + nvrtcGetErrorString(status).getString());
    }
  }

  private static String read(String file) {
    try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(file))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
