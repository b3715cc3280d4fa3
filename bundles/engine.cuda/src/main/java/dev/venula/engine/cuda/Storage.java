package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudnn.CUDNN_DATA_BFLOAT16;
import static org.bytedeco.cuda.global.cudnn.CUDNN_DATA_FLOAT;

/** How activations are stored on the card. */
enum Storage {
  FLOAT32(4),
  BFLOAT16(2);

  final int bytes;

  Storage(int bytes) {
    this.bytes = bytes;
  }

  int cudnnType() {
    return this == FLOAT32 ? CUDNN_DATA_FLOAT : CUDNN_DATA_BFLOAT16;
  }
}
