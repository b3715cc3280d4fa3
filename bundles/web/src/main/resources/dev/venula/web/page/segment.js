// The view that takes photos, and shows what one or two models find in them.
import { call } from "./api.js";
import { byId, capital, html, offer, show, toast } from "./dom.js";
import { Finding } from "./finding.js";
import { pngBlob } from "./pixels.js";
import { showResults } from "./results.js";
import { Viewer } from "./viewer.js";

const ERROR_MAP = "error map";

const viewer = new Viewer(byId("panes"));
const photos = [];
let current = null;
let picture = "vessels";
let threshold = null;
let vesselsShown = true;
let assessing = null;

/**
 * For each chosen model, its { model, finding, assessment, error } for the current photo. Other
 * photos' pixels are let go, so that any number can be listed.
 */
let columns = [];

export function onInventory({ active, plugins }) {
  const ready = plugins.filter((entry) => entry.kind === "model" && !entry.reason).map(({ id }) => id);
  // A chosen model that has left stays chosen: another is never put in its place unasked.
  const options = (chosen) =>
    [...new Set([...ready, chosen])].filter(Boolean).map((id) => [id, ready.includes(id) ? id : `${id} (unavailable)`]);
  const model = byId("model").value || active.model;
  offer(byId("model"), options(model), model);
  offer(byId("rival"), [["", "None"], ...options(byId("rival").value)]);
  columns = columns.filter((column) => !column.error);
  refresh();
}

export function useModel(id) {
  byId("model").value = id;
  location.hash = "segment";
  refresh();
}

function addPhotos(files, label) {
  const added = [...files].map((file) => ({ file, label }));
  photos.push(...added);
  location.hash = "segment";
  choose(added[0]);
}

function choose(photo) {
  if (!photo) return;
  current = photo;
  columns = [];
  byId("assess-error").replaceChildren();
  viewer.fit();
  refresh();
}

function setLabel(file) {
  if (!current) return;
  if (file) byId("assess-error").replaceChildren();
  current.label = file;
  picture = ERROR_MAP;
  assess();
}

function setThreshold(value) {
  threshold = value === null ? null : Math.min(0.99, Math.max(0.01, Math.round(value * 100) / 100));
  assess();
}

/** Starts on whichever chosen model has not yet seen the current photo. */
function refresh() {
  const models = current ? new Set([byId("model").value, byId("rival").value].filter(Boolean)) : [];
  columns = [...models].map((model) => columns.find((column) => column.model === model) ?? find(model));
  render();
}

/** One request at a time, so that each model's time is its own. */
let queue = Promise.resolve();

function find(model) {
  const [photo, column] = [current, { model }];
  queue = queue.then(async () => {
    if (!columns.includes(column)) return;
    try {
      await checkSize(photo.file);
      column.finding = await Finding.of(photo.file, model);
      photo.status = column.finding.result.status;
    } catch (error) {
      column.error = error.message.replace(/^the body/, () => photo.file.name);
      photo.status = "failed";
    }
    assess();
  });
  return column;
}

/** A browser that is refused in mid-upload shows only a broken connection. */
async function checkSize(file) {
  const { bodyLimit } = await call("GET", "health").catch(() => ({}));
  if (file.size > bodyLimit) throw new Error(`${file.name} is over the limit of ${bodyLimit >> 20} MB`);
}

/** Redraws at once, and measures and scores when the threshold has come to rest. */
function assess() {
  clearTimeout(assessing);
  const mine = (assessing = setTimeout(async () => {
    const found = columns.filter((column) => column.finding);
    const outcomes = await Promise.allSettled(found.map(({ finding }) => finding.assess(threshold, current.label)));
    if (assessing !== mine) return;
    assessing = null;
    // After a failure, figures from another threshold must not stand in.
    found.forEach((column, i) => (column.assessment = outcomes[i].value ?? { measurements: {}, scores: [] }));
    const failure = outcomes.find((outcome) => outcome.reason)?.reason;
    if (failure) byId("assess-error").textContent = failure.message;
    if (failure && current.label) setLabel(null);
    render();
  }, 150));
  render();
}

function scene({ model, finding, assessment, error }) {
  if (!finding) return { caption: model, notice: error ?? "Finding the vessels…", failed: Boolean(error) };
  const { width, height, seconds, engine } = finding.result;
  const caption = [model, html("small", {}, ` · ${seconds.toFixed(2)} s on ${engine}`)];
  return { caption, size: { width, height }, layers: layers(finding, assessment?.label) };
}

function layers(finding, label) {
  if (finding.steps.has(picture)) return [{ image: finding.steps.get(picture), box: finding.fieldBounds }];
  if (picture in finding.pictures) return [{ image: finding.pictures[picture] }];
  const errors = picture === ERROR_MAP && label;
  // False alarms are vermilion, which would not show on the retina's own colour.
  const photo = { image: finding.pictures.photo, filter: errors ? "grayscale(1) brightness(0.4)" : "none" };
  if (!vesselsShown || !["vessels", ERROR_MAP].includes(picture)) return [photo];
  return [photo, { image: finding.overlay(threshold, errors), opacity: byId("opacity").valueAsNumber }];
}

function render() {
  const found = columns.filter((column) => column.finding);
  const steps = new Set(found.flatMap(({ finding }) => [...finding.steps.keys()]));
  const pictures = found.length ? ["vessels", ...(current.label ? [ERROR_MAP] : []), "field", ...steps, "probability"] : [];
  if (found.length && !pictures.includes(picture)) picture = "vessels";
  byId("welcome").hidden = current !== null;
  byId("panes").hidden = byId("keys").hidden = current === null;
  show(byId("photos"), photos.map(photoItem));
  show(byId("layers"), pictures.map(chip));
  viewer.show(columns.map(scene));

  const own = [...new Set(found.map(({ finding }) => finding.result.model.threshold))];
  byId("threshold").value = threshold ?? own[0] ?? 0.5;
  byId("threshold-value").value = (threshold === null ? own : [threshold]).map((t) => t.toFixed(2)).join(" and ");
  byId("legend").hidden = picture !== ERROR_MAP;
  byId("own-threshold").hidden = threshold === null;
  byId("opacity-value").value = `${Math.round(100 * byId("opacity").value)}%`;
  byId("add-label").textContent = current?.label?.name ?? "Drop a label here, or choose one";
  byId("results").setAttribute("aria-busy", assessing !== null);
  showResults(current?.file, found, threshold);
}

function photoItem(photo, index) {
  const busy = photo === current && columns.some((column) => !column.finding && !column.error);
  const status = busy ? "working" : (photo.status ?? "not opened");
  const style = { working: "busy", failed: "error", warning: "warning" }[status] ?? "";
  const attributes = { "aria-current": photo === current, "data-key": index + 1, onclick: () => choose(photo) };
  return html("li", {}, html("button", attributes, photo.file.name, html("small", { class: style }, status)));
}

function chip(name) {
  const onclick = () => {
    picture = name;
    render();
  };
  const text = capital(name.replace(/^\d+ /, "").replace("clahe", "CLAHE"));
  return html("button", { "aria-pressed": name === picture, "data-key": name, onclick }, text);
}

async function loadExample() {
  const [photo, label] = await call("GET", "example");
  addPhotos([new File([pngBlob(photo.png)], "synthetic-fundus.png")], new File([pngBlob(label.png)], "true-vessels.png"));
}

function pickWith(button, input, take) {
  byId(button).onclick = () => byId(input).click();
  byId(input).onchange = ({ target }) => {
    take([...target.files]);
    target.value = "";
  };
}

const KEYS = {
  "+": () => viewer.zoom(1.4),
  "=": () => viewer.zoom(1.4),
  "-": () => viewer.zoom(1 / 1.4),
  0: () => viewer.fit(),
  arrowleft: () => viewer.pan(60, 0),
  arrowright: () => viewer.pan(-60, 0),
  arrowup: () => viewer.pan(0, 60),
  arrowdown: () => viewer.pan(0, -60),
  "[": () => setThreshold(byId("threshold").valueAsNumber - 0.05),
  "]": () => setThreshold(byId("threshold").valueAsNumber + 0.05),
  j: () => choose(photos[photos.indexOf(current) + 1]),
  k: () => choose(photos[photos.indexOf(current) - 1]),
  v: () => {
    vesselsShown = !vesselsShown;
    render();
  },
};

addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  const ownKeys = event.key.startsWith("Arrow") ? "input, select" : "select, dialog *";
  if (!action || byId("segment-view").hidden || event.ctrlKey || event.metaKey || event.target.matches(ownKeys)) return;
  event.preventDefault();
  action();
});
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  if (event.target === byId("add-label")) setLabel(event.dataTransfer.files[0]);
  else addPhotos(event.dataTransfer.files);
});
pickWith("add-photos", "photo-files", addPhotos);
pickWith("add-label", "label-file", ([file]) => setLabel(file));
byId("example").onclick = () => loadExample().catch(toast);
byId("model").onchange = byId("rival").onchange = refresh;
byId("opacity").oninput = render;
byId("threshold").oninput = ({ target }) => setThreshold(target.valueAsNumber);
byId("own-threshold").onclick = () => setThreshold(null);
render();
