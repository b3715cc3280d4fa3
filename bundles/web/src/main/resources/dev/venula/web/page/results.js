// The tables and downloads beside the viewer, with a column for each model.
import { request } from "./api.js";
import { byId, capital, figure, html, row, show, toast } from "./dom.js";

const UNITS = { _per_px: " (1/px)", _per_um: " (1/µm)", _px: " (px)", _um: " (µm)" };
const METRICS = { f1: "F1", iou: "IoU", mcc: "MCC", "roc-auc": "ROC AUC", "pr-auc": "PR AUC", "cl-dice": "clDice" };

const title = (column) => capital(column.replace(/(_per)?_(px|um)$/, (unit) => UNITS[unit]).replaceAll("_", " "));

/** Each column is a { finding, assessment }, the second absent until it has come. */
export function showResults(file, columns, threshold) {
  byId("results").hidden = columns.length === 0;
  if (columns.length === 0) return;
  const { result } = columns[0].finding;
  const heading = (text) => row(text, columns.map(({ finding }) => finding.result.model.id), "th");
  show(byId("warnings"), result.warnings.map((warning) => html("li", {}, capital(warning))));

  const measured = columns.map(({ finding, assessment }) => (assessment ?? finding.result).measurements);
  const names = Object.keys(measured[0]).filter((name) => result.micronsPerPixel || !name.endsWith("_um"));
  show(
    byId("measurements"),
    columns.length > 1 && heading(""),
    names.map((name) => row(title(name), measured.map((values) => figure(values[name])))),
    row("Photo quality", columns.map(({ finding }) => finding.result.quality.toFixed(2))),
  );

  const scored = columns.map(({ assessment }) => assessment?.scores.filter((s) => s.region === "field") ?? []);
  const score = (scores, metric) => scores.find((s) => s.metric === metric)?.value?.toFixed(4) ?? "–";
  show(
    byId("scores"),
    scored[0].length > 0 && heading("Inside the field"),
    scored[0].map(({ metric }) => row(METRICS[metric] ?? capital(metric), scored.map((s) => score(s, metric)))),
  );
  show(byId("downloads"), columns.map((column) => downloads(file, column, threshold, columns.length > 1)));
}

function downloads(file, { finding }, threshold, named) {
  const model = finding.result.model.id;
  const button = (text, ending, make) => {
    const name = `${file.name.replace(/\.[^.]*$/, "")}.${model}.${ending}`;
    return html("button", { "data-key": name, onclick: () => save(name, make).catch(toast) }, text);
  };
  const report = async () => {
    const { measurements } = await finding.assess(threshold);
    const used = threshold ?? finding.result.model.threshold;
    return new Blob([JSON.stringify({ ...finding.result, threshold: used, measurements }, null, 2)]);
  };
  const dicom = async () =>
    (await request("POST", `segment?${new URLSearchParams({ model })}`, file, "application/dicom")).blob();
  return html(
    "div",
    { class: "row" },
    named && html("small", {}, model),
    button("Mask", "mask.png", () => finding.mask(threshold)),
    button("Probability", "probability.png", () => finding.probability()),
    button("JSON", "json", report),
    /\.dcm$/i.test(file.name) && threshold === null && button("DICOM SEG", "seg.dcm", dicom),
  );
}

async function save(download, make) {
  const href = URL.createObjectURL(await make());
  html("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
