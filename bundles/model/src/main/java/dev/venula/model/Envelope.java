package dev.venula.model;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import dev.venula.api.VenulaException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * The outside of a model file: who wrote it, in which format, and whether it is whole. Protobuf
 * would not notice a changed weight, so the last metadata entry is a CRC-32 of all before it.
 */
final class Envelope {
  /** Raised whenever an older Venula would misread a file. Every earlier format stays readable. */
  static final int FORMAT = 1;

  private static final String PRODUCER = "Venula";
  private static final int SEAL_BYTES = seal(new byte[0], 0).length;

  /** The fields that lead from a model to the bytes of its weights. */
  private static final int[] WAY_TO_WEIGHTS = {
    ModelProto.GRAPH_FIELD_NUMBER,
    GraphProto.INITIALIZER_FIELD_NUMBER,
    TensorProto.RAW_DATA_FIELD_NUMBER
  };

  private Envelope() {}

  static byte[] wrap(GraphProto.Builder graph, Metadata metadata) {
    ModelProto.Builder file = header().setGraph(graph);
    file.addOpsetImportBuilder().setVersion(GraphWriter.OPSET);
    return sealed(metadata.put("format", FORMAT).addTo(file).build());
  }

  static byte[] sealed(ModelProto file) {
    byte[] content = file.toByteArray();
    // Protobuf reads two messages in a row as one.
    return ByteBuffer.allocate(content.length + SEAL_BYTES)
        .put(content)
        .put(seal(content, content.length))
        .array();
  }

  /**
   * Parses a file.
   *
   * @throws VenulaException with the cause alone
   */
  static ModelProto open(byte[] file) {
    ModelProto parsed = parse(file).orElseThrow(() -> unreadable(file));
    Metadata metadata = Metadata.of(parsed);
    if (!metadata.has("format")) {
      throw parsed.hasGraph() && !startsAsOurs(file)
          ? new VenulaException(
              "it is an ONNX file without Venula's metadata, so its preprocessing is unknown")
          : unreadable(file);
    }
    int format = metadata.integer("format");
    if (format > FORMAT) {
      throw new VenulaException(
          "it is in model format "
              + format
              + ", which needs a newer Venula (this one reads up to "
              + FORMAT
              + ")");
    }
    int end = Math.max(0, file.length - SEAL_BYTES);
    if (!Arrays.equals(file, end, file.length, seal(file, end), 0, SEAL_BYTES)) {
      throw new VenulaException("the model is damaged or has been edited: its checksum is wrong");
    }
    return parsed;
  }

  private static Optional<ModelProto> parse(byte[] file) {
    try {
      return file.length - weightBytes(CodedInputStream.newInstance(file), 0)
              > Limits.STRUCTURE_BYTES
          ? Optional.empty()
          : Optional.of(ModelProto.parseFrom(file));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Counts without building anything. */
  private static int weightBytes(CodedInputStream in, int depth) throws IOException {
    int total = 0;
    for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
      if (WireFormat.getTagWireType(tag) == WireFormat.WIRETYPE_START_GROUP) {
        throw new IOException("ONNX has no groups, and they could nest without end");
      } else if (tag != (WAY_TO_WEIGHTS[depth] << 3 | WireFormat.WIRETYPE_LENGTH_DELIMITED)) {
        in.skipField(tag);
      } else if (depth == WAY_TO_WEIGHTS.length - 1) {
        int length = in.readRawVarint32();
        in.skipRawBytes(length);
        total += length;
      } else {
        int outer = in.pushLimit(in.readRawVarint32());
        total += weightBytes(in, depth + 1);
        in.popLimit(outer);
      }
    }
    return total;
  }

  private static VenulaException unreadable(byte[] file) {
    if (file.length == 0) {
      return new VenulaException("the file is empty");
    }
    return new VenulaException(
        startsAsOurs(file)
            ? "the model is damaged or incomplete"
            : "it is not a Venula model file");
  }

  private static boolean startsAsOurs(byte[] file) {
    byte[] header = header().build().toByteArray();
    int length = Math.min(header.length, file.length);
    return Arrays.equals(file, 0, length, header, 0, length);
  }

  private static ModelProto.Builder header() {
    return ModelProto.newBuilder().setIrVersion(GraphWriter.IR_VERSION).setProducerName(PRODUCER);
  }

  private static byte[] seal(byte[] content, int length) {
    CRC32 crc = new CRC32();
    crc.update(content, 0, length);
    String digits = HexFormat.of().toHexDigits((int) crc.getValue());
    return new Metadata().put("crc32", digits).addTo(ModelProto.newBuilder()).build().toByteArray();
  }
}
