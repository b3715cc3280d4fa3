// Panes side by side that share one zoom and one centre.
import { html, show } from "./dom.js";

const MOST_ZOOM = 64;

export class Viewer {
  #panes;
  #scenes = [];
  #zoom = 1;

  /** The point in the middle of each pane, as a share of the photo's width and height. */
  #centre = { x: 0.5, y: 0.5 };

  constructor(parent) {
    this.#panes = [0, 1].map(() => this.#newPane());
    parent.append(...this.#panes);
    new ResizeObserver(() => this.#draw()).observe(parent);
  }

  /** A scene has a caption, and either a notice or a size and layers of { image, box, opacity, filter }. */
  show(scenes) {
    this.#scenes = scenes;
    this.#panes.forEach((pane, i) => {
      const [canvas, notice, caption] = pane.children;
      pane.hidden = !scenes[i];
      show(caption, scenes[i]?.caption ?? []);
      notice.textContent = scenes[i]?.notice ?? "";
      notice.className = scenes[i]?.failed ? "error" : "busy";
      canvas.setAttribute("aria-label", caption.textContent);
    });
    this.#draw();
  }

  fit() {
    this.#zoom = 1;
    this.#centre = { x: 0.5, y: 0.5 };
    this.#draw();
  }

  /** Zooms about a point that is given in pixels from the middle of a pane. */
  zoom(factor, x = 0, y = 0) {
    const before = this.#zoom;
    this.#zoom = Math.min(MOST_ZOOM, Math.max(1, before * factor));
    const gain = this.#zoom / before;
    this.pan(x * (1 - gain), y * (1 - gain));
  }

  /** Moves the photo by screen pixels. */
  pan(x, y) {
    const index = this.#scenes.findIndex((scene) => scene.size);
    if (index < 0) return;
    const { size } = this.#scenes[index];
    const scale = this.#scale(this.#panes[index], size);
    const within = (share) => Math.min(1, Math.max(0, share));
    this.#centre.x = within(this.#centre.x - x / (scale * size.width));
    this.#centre.y = within(this.#centre.y - y / (scale * size.height));
    this.#draw();
  }

  #newPane() {
    const canvas = html("canvas", { role: "img", tabindex: 0 });
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      canvas.onpointermove = (move) => this.pan(move.movementX, move.movementY);
    };
    canvas.onlostpointercapture = () => (canvas.onpointermove = null);
    canvas.ondblclick = () => this.fit();
    canvas.onwheel = (event) => {
      event.preventDefault();
      const [x, y] = [event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2];
      this.zoom(Math.exp(-event.deltaY / 400), x, y);
    };
    return html("figure", { class: "pane" }, canvas, html("p", { role: "status" }), html("figcaption"));
  }

  #scale(pane, size) {
    return this.#zoom * Math.min(pane.clientWidth / size.width, pane.clientHeight / size.height);
  }

  #draw() {
    this.#scenes.forEach(({ size, layers }, i) => {
      const pane = this.#panes[i];
      const canvas = pane.firstChild;
      canvas.width = pane.clientWidth * devicePixelRatio;
      canvas.height = pane.clientHeight * devicePixelRatio;
      if (!size) return;
      const context = canvas.getContext("2d");
      const scale = this.#scale(pane, size) * devicePixelRatio;
      context.translate(canvas.width / 2, canvas.height / 2);
      context.scale(scale, scale);
      context.translate(-this.#centre.x * size.width, -this.#centre.y * size.height);
      // Close up, true pixels say more than a smooth guess.
      context.imageSmoothingEnabled = scale < 3;
      context.imageSmoothingQuality = "high";
      for (const { image, box = { x: 0, y: 0, ...size }, opacity = 1, filter = "none" } of layers) {
        context.filter = filter;
        context.globalAlpha = opacity;
        context.drawImage(image, box.x, box.y, box.width, box.height);
      }
    });
  }
}
