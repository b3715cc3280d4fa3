// What one model found in one photo, at any threshold. A threshold of null is the model's own.
import { call } from "./api.js";
import { bitmap, bounds, maskBlob, overlay, pngBlob, shades, toBase64 } from "./pixels.js";

export class Finding {
  #files = {};
  #shades = {};
  #painted = {};

  /** Pictures on the photo's grid and, in `steps`, on the working grid; both by name. */
  pictures = {};
  steps = new Map();

  static async of(file, model) {
    const query = new URLSearchParams({ model, images: "photo,mask,field,probability,steps" });
    const { images, ...result } = await call("POST", `segment?${query}`, file);
    const finding = new Finding(result);
    for (const image of images) await finding.#add(image);
    finding.fieldBounds = bounds(finding.#shades.field, result.width);
    return finding;
  }

  constructor(result) {
    this.result = result;
  }

  async #add({ name, step, png }) {
    const picture = await bitmap(png);
    if (step) return this.steps.set(`${this.steps.size + 1} ${step}`, picture);
    this.pictures[name] = picture;
    if (name === "photo") return;
    this.#files[name] = png;
    this.#shades[name] = shades(picture);
  }

  /** The probabilities come in 8 bits, so at the model's own threshold its exact mask is used. */
  #cut(threshold) {
    return threshold === null ? [this.#shades.mask, 128] : [this.#shades.probability, threshold * 255];
  }

  overlay(threshold, label) {
    if (this.#painted.threshold !== threshold || this.#painted.label !== label) {
      this.#painted = { threshold, label, canvas: overlay(this.result, ...this.#cut(threshold), label) };
    }
    return this.#painted.canvas;
  }

  async mask(threshold) {
    return threshold === null ? pngBlob(this.#files.mask) : maskBlob(this.result, ...this.#cut(threshold));
  }

  probability() {
    return pngBlob(this.#files.probability);
  }

  /** The measurements and, given a label file, the scores and the label's pixels. */
  async assess(threshold, labelFile) {
    if (threshold === null && !labelFile) return { measurements: this.result.measurements, scores: [] };
    const assessment = await call("POST", "assess", {
      mask: await toBase64(await this.mask(threshold)),
      field: this.#files.field,
      micronsPerPixel: this.result.micronsPerPixel,
      ...(labelFile && { label: await toBase64(labelFile), probability: this.#files.probability }),
    });
    return { ...assessment, label: assessment.label && shades(await bitmap(assessment.label)) };
  }
}
