// What all kernels share. BFLOAT16, defined as 0 or 1, says how activations are stored;
// arithmetic is always float32. NVRTC has no headers, so bfloat16 is converted by hand.

#define KERNEL extern "C" __global__ void __launch_bounds__(BLOCK)
#define EACH_LANE _Pragma("unroll") for (int i = 0; i < 8; i++)

constexpr int BLOCK = 256;

// Eight neighbouring channels: what one thread loads at a time.
struct Pack {
  float lane[8];
  __device__ float& operator[](int i) { return lane[i]; }
};

#if BFLOAT16
typedef unsigned short Value;

__device__ float widen(Value value) { return __uint_as_float((unsigned)value << 16); }

__device__ unsigned narrowPair(float low, float high) {
  unsigned pair;
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
  return pair;
}

__device__ Value narrow(float value) { return narrowPair(value, 0); }

__device__ Pack load(const Value* at) {
  uint4 bits = *(const uint4*)at;
  unsigned pairs[] = {bits.x, bits.y, bits.z, bits.w};
  Pack pack;
  EACH_LANE pack[i] = __uint_as_float(i % 2 ? pairs[i / 2] & 0xFFFF0000 : pairs[i / 2] << 16);
  return pack;
}

__device__ void store(Value* at, Pack p) {
  *(uint4*)at = {narrowPair(p[0], p[1]), narrowPair(p[2], p[3]), narrowPair(p[4], p[5]),
                 narrowPair(p[6], p[7])};
}
#else
typedef float Value;

__device__ float widen(Value value) { return value; }

__device__ Value narrow(float value) { return value; }

__device__ Pack load(const Value* at) {
  float4 a = ((const float4*)at)[0], b = ((const float4*)at)[1];
  return {a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w};
}

__device__ void store(Value* at, Pack p) {
  ((float4*)at)[0] = {p[0], p[1], p[2], p[3]};
  ((float4*)at)[1] = {p[4], p[5], p[6], p[7]};
}
#endif

struct Place {
  int image, y, x;
};

// Laid out as Launch.java writes it. An absent view has no data.
struct View {
  Value* data;
  int batch, height, width, channels, pitch;

  __device__ int pixels() const { return batch * height * width; }
  __device__ int pixel(int image, int y, int x) const { return (image * height + y) * width + x; }
  __device__ bool has(int y, int x) const { return y >= 0 && y < height && x >= 0 && x < width; }
  __device__ Value* at(int pixel, int channel) const { return data + (long)pixel * pitch + channel; }
  __device__ Pack get(int pixel, int channel) const { return load(at(pixel, channel)); }
  __device__ void set(int pixel, int channel, Pack pack) const { store(at(pixel, channel), pack); }
  __device__ Place place(int pixel) const {
    unsigned row = (unsigned)pixel / width;
    return {(int)(row / height), (int)(row % height), (int)(pixel - row * width)};
  }
};

// A thread's share of a view: the same eight channels of every step-th pixel. So it loads what
// belongs to its channels once, and can sum them in registers.
struct Share {
  int channel, first, step, end;

  __device__ Share(View view) {
    int packs = view.channels / 8, pixelsABlock = BLOCK / packs, slot = threadIdx.x / packs;
    channel = threadIdx.x % packs * 8;
    first = blockIdx.x * pixelsABlock + slot;
    step = gridDim.x * pixelsABlock;
    end = slot < pixelsABlock ? view.pixels() : 0;
  }
};

#define EACH_PIXEL(view) \
  Share share(view);     \
  int c = share.channel; \
  for (int p = share.first; p < share.end; p += share.step)

#define EACH_INDEX(count) \
  for (int i = blockIdx.x * BLOCK + threadIdx.x; i < (count); i += gridDim.x * BLOCK)

// Sums the packs of a block's threads by channel, and hands each total to sink(channel, total).
template <class Sink>
__device__ void sumByChannel(Pack pack, int channels, Sink sink) {
  __shared__ float values[BLOCK * 8];
  __syncthreads();
  EACH_LANE values[threadIdx.x * 8 + i] = pack[i];
  __syncthreads();
  for (int channel = threadIdx.x; channel < channels; channel += BLOCK) {
    float total = 0;
    for (int at = channel; at < BLOCK * 8; at += channels) total += values[at];
    sink(channel, total);
  }
}

// What changes from one step to the next. It lives in device memory, so that a captured graph of
// launches stays the same. Laid out as Controls.java writes it.
struct Controls {
  int seed, step;
  float learningRate, averageKept;
};
