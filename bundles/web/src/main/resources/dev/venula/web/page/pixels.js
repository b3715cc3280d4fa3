// Image files to pixels and back.

// From Okabe and Ito's palette, as RGBA in a little-endian word.
const SKY = 0xffe9b456;
const GREEN = 0xff739e00;
const VERMILION = 0xff005ed5;

// Far from the retina's red and orange in lightness as well as in hue.
const CYAN = 0xffffe830;

/** By whether a pixel is predicted (1) and labelled (2). */
const VESSELS = [0, CYAN];
const ERRORS = [0, VERMILION, SKY, GREEN];
const BLACK_AND_WHITE = [0xff000000, 0xffffffff];

export const pngBlob = (base64) =>
  new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], { type: "image/png" });

export const bitmap = (base64) => createImageBitmap(pngBlob(base64), { colorSpaceConversion: "none" });

export const toBase64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.indexOf(",") + 1));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** A grey image's shades, a byte for each pixel. */
export function shades(image) {
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const rgba = context.getImageData(0, 0, image.width, image.height).data;
  const grey = new Uint8Array(rgba.length / 4);
  for (let i = 0; i < grey.length; i++) grey[i] = rgba[4 * i];
  return grey;
}

/** The smallest rectangle that holds a mask's pixels. */
export function bounds(mask, width) {
  const top = Math.floor(mask.indexOf(255) / width);
  const bottom = Math.floor(mask.lastIndexOf(255) / width);
  let [left, right] = [width, 0];
  for (let y = top; y <= bottom; y++) {
    const line = mask.subarray(y * width, (y + 1) * width);
    if (!line.includes(255)) continue;
    left = Math.min(left, line.indexOf(255));
    right = Math.max(right, line.lastIndexOf(255));
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function paint({ width, height }, colours, values, least, label) {
  const image = new ImageData(width, height);
  const words = new Uint32Array(image.data.buffer);
  for (let i = 0; i < words.length; i++) {
    words[i] = colours[(values[i] >= least ? 1 : 0) | (label ? label[i] & 2 : 0)];
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

/** The pixels whose value is at least `least`: tinted, or as an error map if there is a label. */
export const overlay = (size, values, least, label) => paint(size, label ? ERRORS : VESSELS, values, least, label);

export const maskBlob = (size, values, least) => paint(size, BLACK_AND_WHITE, values, least).convertToBlob();
