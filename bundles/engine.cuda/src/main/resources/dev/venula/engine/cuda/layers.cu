// The kernels of Kernels.java that cuDNN lacks, or would need several passes over memory for.

KERNEL writeTensor(View out, const float* from, int height, int width, int channels) {
  EACH_PIXEL(out) {
    Place at = out.place(p);
    const float* source = from + (((long)at.image * height + at.y) * width + at.x) * channels + c;
    Pack pack;
    EACH_LANE pack[i] = at.y < height && at.x < width && c + i < channels ? source[i] : 0;
    out.set(p, c, pack);
  }
}

KERNEL readTensor(View in, float* to, int height, int width, int channels) {
  EACH_PIXEL(in) {
    Place at = in.place(p);
    float* target = to + (((long)at.image * height + at.y) * width + at.x) * channels + c;
    Pack pack = in.get(p, c);
    EACH_LANE if (at.y < height && at.x < width && c + i < channels) target[i] = pack[i];
  }
}

// A table of positions in the network's weights, and the tensor that it describes. Each row of
// blocks serves one table, so that one launch serves a whole network.
struct Table {
  const int* positions;
  Value* values;
  long count;
};

KERNEL packWeights(const Table* tables, const float* weights) {
  Table table = tables[blockIdx.y];
  EACH_INDEX(table.count) {
    table.values[i] = narrow(table.positions[i] < 0 ? 0 : weights[table.positions[i]]);
  }
}

KERNEL unpackGradients(const Table* tables, float* gradients) {
  Table table = tables[blockIdx.y];
  EACH_INDEX(table.count) {
    if (table.positions[i] >= 0) atomicAdd(gradients + table.positions[i], widen(table.values[i]));
  }
}

// Adds biases and applies a ReLU. With a factor above 1, each pixel of the sums holds a cell of
// factor × factor outputs side by side, which are spread out here.
KERNEL finishConvolution(View out, View sums, int factor, const int* biases, const float* weights,
                         float slope, int accumulate) {
  Pack bias;
  int first = Share(out).channel;
  EACH_LANE bias[i] = biases[first + i] < 0 ? 0 : weights[biases[first + i]];
  EACH_PIXEL(out) {
    Pack sum;
    if (factor == 1) {
      sum = sums.get(p, c);
    } else {
      Place at = out.place(p);
      int place = at.y % factor * factor + at.x % factor;
      sum = sums.get(sums.pixel(at.image, at.y / factor, at.x / factor), place * out.channels + c);
    }
    Pack addend = accumulate ? out.get(p, c) : bias;
    EACH_LANE sum[i] += addend[i];
    EACH_LANE sum[i] *= sum[i] > 0 ? 1 : slope;
    out.set(p, c, sum);
  }
}

KERNEL relu(View out, View in, float slope) {
  EACH_PIXEL(out) {
    Pack x = in.get(p, c);
    EACH_LANE x[i] *= x[i] > 0 ? 1 : slope;
    out.set(p, c, x);
  }
}

KERNEL reluGradient(View inGradient, View out, View outGradient, float slope, const int* biases,
                    float* gradients) {
  Pack sum = {};
  EACH_PIXEL(inGradient) {
    Pack gradient = outGradient.get(p, c), y = out.get(p, c);
    EACH_LANE gradient[i] *= y[i] > 0 ? 1 : slope;
    EACH_LANE sum[i] += gradient[i];
    inGradient.set(p, c, gradient);
  }
  sumByChannel(sum, out.channels, [=](int channel, float total) {
    if (biases[channel] >= 0) atomicAdd(gradients + biases[channel], total);
  });
}

KERNEL sigmoid(View out, View in) {
  EACH_PIXEL(out) {
    Pack x = in.get(p, c);
    EACH_LANE x[i] = 1 / (1 + expf(-x[i]));
    out.set(p, c, x);
  }
}

KERNEL sigmoidGradient(View inGradient, View out, View outGradient) {
  EACH_PIXEL(inGradient) {
    Pack gradient = outGradient.get(p, c), y = out.get(p, c);
    EACH_LANE gradient[i] *= y[i] * (1 - y[i]);
    inGradient.set(p, c, gradient);
  }
}

// The hash is that of Operation.Dropout.factor.
KERNEL dropout(View out, View in, float rate, int node, int channels, const Controls* controls) {
  unsigned key = controls->seed + node * 0x7F4A7C15u, threshold = rate * (1 << 24);
  EACH_PIXEL(out) {
    Pack x = in.get(p, c);
    EACH_LANE {
      unsigned bits = ((unsigned)p * channels + c + i) * 0x9E3779B9u + key;
      bits = (bits ^ bits >> 16) * 0x85EBCA6Bu;
      bits = (bits ^ bits >> 13) * 0xC2B2AE35u;
      x[i] *= (bits ^ bits >> 16) >> 8 >= threshold ? 1 / (1 - rate) : 0;
    }
    out.set(p, c, x);
  }
}

KERNEL add(View out, View a, View b) {
  EACH_PIXEL(out) {
    Pack x = a.get(p, c), y = b.get(p, c);
    EACH_LANE x[i] += y[i];
    out.set(p, c, x);
  }
}

KERNEL multiply(View out, View a, View b) {
  EACH_PIXEL(out) {
    Pack x = a.get(p, c), y = b.get(p, c);
    EACH_LANE x[i] *= y[i];
    out.set(p, c, x);
  }
}

KERNEL clear(View out) {
  EACH_PIXEL(out) out.set(p, c, {});
}

// One axis of a linear map, in compressed sparse rows: `starts` has an entry for each output.
struct Term {
  int input;
  float weight;
};

#define EACH_TERM(term, starts, terms, output) \
  for (const Term* term = terms + starts[output]; term < terms + starts[(output) + 1]; term++)

// Without channel terms, each channel maps to itself.
KERNEL mix(View out, View in, const int* rowStarts, const Term* rows, const int* columnStarts,
           const Term* columns, const int* channelStarts, const Term* channels) {
  EACH_PIXEL(out) {
    Place at = out.place(p);
    Pack sum = {};
    EACH_TERM(row, rowStarts, rows, at.y) EACH_TERM(column, columnStarts, columns, at.x) {
      int source = in.pixel(at.image, row->input, column->input);
      Pack x = channels ? Pack{} : in.get(source, c);
      if (channels) EACH_LANE EACH_TERM(channel, channelStarts, channels, c + i) {
        x[i] += channel->weight * widen(*in.at(source, channel->input));
      }
      EACH_LANE sum[i] += row->weight * column->weight * x[i];
    }
    out.set(p, c, sum);
  }
}
