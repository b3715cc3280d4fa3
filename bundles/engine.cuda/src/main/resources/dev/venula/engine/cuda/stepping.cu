// The losses and optimisers of StepRule.java, for up to eight classes.

struct Loss {
  const float* targets;
  const float* classWeights;
  int height, width, classes;
  float crossEntropy, dice;
};

// Sums over a batch. Dice loss ignores the background, whose lanes hold cross-entropy's sums.
struct Sums {
  Pack overlap;  // Σ p t; in lane 0, −Σ w t log p
  Pack size;     // Σ m p + Σ t; in lane 0, Σ w t
  float squaredNorm;
};

// What the loss needs of one pixel. Padding pixels have no targets.
struct Scored {
  Pack logP, p, t;
  float m = 0;

  __device__ Scored(View logits, int pixel, Loss loss) {
    Place at = logits.place(pixel);
    long source = (((long)at.image * loss.height + at.y) * loss.width + at.x) * loss.classes;
    bool inside = at.y < loss.height && at.x < loss.width;
    Pack z = logits.get(pixel, 0);
    float top = z[0], total = 0;
    EACH_LANE if (i < loss.classes) top = fmaxf(top, z[i]);
    EACH_LANE total += p[i] = i < loss.classes ? expf(z[i] - top) : 0;
    EACH_LANE {
      logP[i] = z[i] - top - logf(total);
      p[i] /= total;
      m += t[i] = inside && i < loss.classes ? loss.targets[source + i] : 0;
    }
  }
};

KERNEL sumLoss(View logits, Loss loss, Sums* sums) {
  Pack overlap = {}, size = {};
  EACH_INDEX(logits.pixels()) {
    Scored s(logits, i, loss);
    EACH_LANE if (i < loss.classes) {
      overlap[0] -= loss.classWeights[i] * s.t[i] * s.logP[i];
      size[0] += loss.classWeights[i] * s.t[i];
      if (i > 0) overlap[i] += s.p[i] * s.t[i], size[i] += s.m * s.p[i] + s.t[i];
    }
  }
  sumByChannel(overlap, 8, [=](int c, float total) { atomicAdd(&sums->overlap[c], total); });
  sumByChannel(size, 8, [=](int c, float total) { atomicAdd(&sums->size[c], total); });
}

KERNEL lossGradient(View gradients, View logits, Loss loss, const Sums* sums, float* lossTotal) {
  Pack overlap = sums->overlap, size = sums->size, score;
  float entropyScale = size[0] > 0 ? loss.crossEntropy / size[0] : 0;
  float diceScale = loss.dice / (loss.classes - 1), value = entropyScale * overlap[0];
  EACH_LANE {
    score[i] = (2 * overlap[i] + 1) / (size[i] + 1);
    if (i > 0 && i < loss.classes) value += diceScale * (1 - score[i]);
  }
  if (blockIdx.x == 0 && threadIdx.x == 0) *lossTotal += value;
  EACH_PIXEL(gradients) {
    Scored s(logits, p, loss);
    Pack byP = {}, weighted = {}, byLogit;
    float meanByP = 0, weight = 0;
    EACH_LANE if (i < loss.classes) {
      if (i > 0) byP[i] = diceScale * (score[i] * s.m - 2 * s.t[i]) / (size[i] + 1);
      meanByP += s.p[i] * byP[i];
      weight += weighted[i] = loss.classWeights[i] * s.t[i];
    }
    EACH_LANE {
      byLogit[i] = entropyScale * (s.p[i] * weight - weighted[i]) + s.p[i] * (byP[i] - meanByP);
    }
    gradients.set(p, c, byLogit);
  }
}

KERNEL sumSquares(const float* gradients, int count, Sums* sums) {
  Pack squares = {};
  EACH_INDEX(count) squares[0] += gradients[i] * gradients[i];
  sumByChannel(squares, 8, [=](int, float total) { atomicAdd(&sums->squaredNorm, total); });
}

struct Descent {
  float* weights;
  const float* gradients;
  const Sums* sums;
  const Controls* controls;
  int count;
  float clipNorm, weightDecay;

  __device__ float gradient(int i) const {
    float scale = clipNorm / sqrtf(sums->squaredNorm);
    return scale < 1 ? scale * gradients[i] : gradients[i];
  }

  __device__ void move(int i, float direction) const {
    float rate = controls->learningRate;
    weights[i] = weights[i] * (1 - rate * weightDecay) - rate * direction;
  }
};

KERNEL adam(Descent descent, float* first, float* second, float beta1, float beta2, float epsilon) {
  int step = descent.controls->step;
  float firstBias = 1 - powf(beta1, step), secondBias = 1 - powf(beta2, step);
  EACH_INDEX(descent.count) {
    float gradient = descent.gradient(i);
    first[i] = beta1 * first[i] + (1 - beta1) * gradient;
    second[i] = beta2 * second[i] + (1 - beta2) * gradient * gradient;
    descent.move(i, first[i] / firstBias / (sqrtf(second[i] / secondBias) + epsilon));
  }
}

KERNEL sgd(Descent descent, float* velocity, float momentum) {
  EACH_INDEX(descent.count) {
    velocity[i] = momentum * velocity[i] + descent.gradient(i);
    descent.move(i, velocity[i]);
  }
}

KERNEL blendAverage(float* average, const float* weights, int count, const Controls* controls) {
  float kept = controls->averageKept;
  EACH_INDEX(count) average[i] = kept * average[i] + (1 - kept) * weights[i];
}
