// Batch norm. `moments` holds each channel's mean and then 1 / deviation, and `sums` two sums for
// each channel, both for the padded number of channels.

struct Site {
  int channels, scale, bias, mean, variance;
};

// Sums are taken around one pixel's values, so that a large mean does not swamp the variance.
__device__ int originOf(View in) { return in.pixel(0, in.height / 2, in.width / 2); }

__device__ void addSums(Pack first, Pack second, int channels, float* sums) {
  sumByChannel(first, channels, [=](int c, float total) { atomicAdd(sums + c, total); });
  sumByChannel(second, channels, [=](int c, float total) { atomicAdd(sums + channels + c, total); });
}

KERNEL sumMoments(View in, float* sums) {
  Pack origin = in.get(originOf(in), Share(in).channel), sum = {}, squares = {};
  EACH_PIXEL(in) {
    Pack x = in.get(p, c);
    EACH_LANE x[i] -= origin[i], sum[i] += x[i], squares[i] += x[i] * x[i];
  }
  addSums(sum, squares, in.channels, sums);
}

// Takes the batch's moments if given their sums, and the running ones if not.
KERNEL settleMoments(float* moments, View in, const float* sums, Site site, float* weights,
                     float momentum, float epsilon) {
  EACH_INDEX(site.channels) {
    float mean = weights[site.mean + i], variance = weights[site.variance + i];
    if (sums) {
      float offset = sums[i] / in.pixels();
      mean = widen(*in.at(originOf(in), i)) + offset;
      variance = fmaxf(0, sums[in.channels + i] / in.pixels() - offset * offset);
      weights[site.mean + i] += (1 - momentum) * (mean - weights[site.mean + i]);
      weights[site.variance + i] += (1 - momentum) * (variance - weights[site.variance + i]);
    }
    moments[i] = mean;
    moments[in.channels + i] = 1 / sqrtf(variance + epsilon);
  }
}

// A thread's eight values of a table by channel, with zeros for the padding channels.
__device__ Pack ownValues(View view, Site site, const float* table) {
  int first = Share(view).channel;
  Pack pack;
  EACH_LANE pack[i] = first + i < site.channels ? table[first + i] : 0;
  return pack;
}

KERNEL normalise(View out, View in, const float* moments, Site site, const float* weights) {
  Pack mean = ownValues(in, site, moments), sharpness = ownValues(in, site, moments + in.channels);
  Pack scale = ownValues(in, site, weights + site.scale);
  Pack bias = ownValues(in, site, weights + site.bias);
  EACH_PIXEL(out) {
    Pack x = in.get(p, c);
    EACH_LANE x[i] = (x[i] - mean[i]) * sharpness[i] * scale[i] + bias[i];
    out.set(p, c, x);
  }
}

KERNEL sumNormalGradients(View in, View outGradient, const float* moments, Site site,
                          float* gradients) {
  Pack mean = ownValues(in, site, moments), sharpness = ownValues(in, site, moments + in.channels);
  Pack bias = {}, scale = {};
  EACH_PIXEL(in) {
    Pack x = in.get(p, c), gradient = outGradient.get(p, c);
    EACH_LANE bias[i] += gradient[i], scale[i] += gradient[i] * (x[i] - mean[i]) * sharpness[i];
  }
  auto into = [=](int first) {
    return [=](int channel, float total) {
      if (channel < site.channels) atomicAdd(gradients + first + channel, total);
    };
  };
  sumByChannel(bias, in.channels, into(site.bias));
  sumByChannel(scale, in.channels, into(site.scale));
}

KERNEL normaliseGradient(View inGradient, View in, View outGradient, const float* moments,
                         Site site, const float* weights, const float* gradients) {
  Pack mean = ownValues(in, site, moments), sharpness = ownValues(in, site, moments + in.channels);
  Pack scale = ownValues(in, site, weights + site.scale);
  Pack biasGradient = ownValues(in, site, gradients + site.bias);
  Pack scaleGradient = ownValues(in, site, gradients + site.scale);
  float perPixel = 1.f / in.pixels();
  EACH_PIXEL(inGradient) {
    Pack x = in.get(p, c), gradient = outGradient.get(p, c);
    EACH_LANE {
      float shared = biasGradient[i] + (x[i] - mean[i]) * sharpness[i] * scaleGradient[i];
      gradient[i] = (gradient[i] - shared * perPixel) * scale[i] * sharpness[i];
    }
    inGradient.set(p, c, gradient);
  }
}
