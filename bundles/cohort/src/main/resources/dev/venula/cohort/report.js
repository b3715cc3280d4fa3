"use strict";

// Only one page of rows is ever in the document, which keeps a large cohort quick.
const PAGE = 50;
const BINS = 28;
const STATUSES = ["failed", "warning", "ok"];
const TEXT = new Set([
  "id", "input", "status", "reason", "laterality", "model", "model_sha256", "engine",
  "mask", "field", "overlay", "probability", "dicom_seg", "segments",
]);
const GEOMETRY = new Set(["width", "height", "microns_per_pixel", "field_diameter_px"]);

const data = JSON.parse(document.getElementById("data").textContent);
const rows = data.rows.map((cells) =>
  Object.fromEntries(data.columns.map((column, i) => [column, cells[i]])));
const filled = data.columns.filter((column) => rows.some((row) => row[column] !== ""));
const measures = filled.filter((column) => !TEXT.has(column) && !GEOMETRY.has(column));
const shown = [
  ...["overlay", "id", "status", "laterality"].filter((column) => filled.includes(column)),
  ...measures,
];
const view = { status: "all", search: "", column: "status", descending: false, page: 0 };
const collator = new Intl.Collator("en", { numeric: true });
const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });
let matching = [];

/** Strings among the children become text nodes, so no name can become markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const byId = (id) => document.getElementById(id);
const count = (number) => number.toLocaleString("en");
const title = (column) =>
  column.replace(/_per_(px|um)$/, " (1/$1)").replace(/_(px|um)$/, " ($1)")
    .replace("um)", "µm)").replaceAll("_", " ");

function histogram(column) {
  const values = Float64Array.from(
    matching.filter((row) => row[column] !== ""), (row) => Number(row[column])).sort();
  if (values.length === 0) return element("figure", {}, element("figcaption", {}, title(column)));
  const low = values[0];
  const high = values.at(-1);
  const median = (values[values.length >> 1] + values[(values.length - 1) >> 1]) / 2;
  const step = (high - low) / BINS;
  const bins = new Array(BINS).fill(0);
  for (const value of values) {
    bins[step > 0 ? Math.min(BINS - 1, Math.floor((value - low) / step)) : BINS / 2]++;
  }
  const tallest = Math.max(...bins);
  const bars = bins.map((inBin, i) => element("div", {
    title: `${count(inBin)} from ${digits.format(low + i * step)}`,
    // A lone outlier stays visible beside thousands.
    style: `height: ${inBin && Math.max(4, 100 * inBin / tallest)}%`,
  }));
  return element("figure", {},
    element("figcaption", {}, title(column)),
    element("small", {}, `median ${digits.format(median)} of ${count(values.length)}`),
    element("div", { className: "bars" }, ...bars),
    element("small", {}, ...[low, high].map((end) => element("span", {}, digits.format(end)))));
}

function cell(row, column) {
  const value = row[column];
  if (column === "overlay" && value !== "") {
    const address = value.split("/").map(encodeURIComponent).join("/");
    const thumbnail = element("img", { loading: "lazy", decoding: "async", alt: "Overlay", src: address });
    return element("td", {}, element("a", { href: address }, thumbnail));
  }
  if (column === "status") {
    return element("td", { className: column }, value, element("small", {}, row.reason));
  }
  return TEXT.has(column)
    ? element("td", { className: column, title: row.input }, value)
    : element("td", { className: "number", title: value }, value && digits.format(value));
}

function heading(column) {
  const made = element("th", { className: TEXT.has(column) ? "" : "number" });
  if (column === "overlay") return made;
  if (column === view.column) made.ariaSort = view.descending ? "descending" : "ascending";
  const onclick = () => {
    change({ column, descending: column === view.column && !view.descending });
    byId("headings").querySelector("[aria-sort] button").focus();
  };
  made.append(element("button", { onclick }, title(column)));
  return made;
}

/** Empty cells come last in either direction. */
function compare(one, other) {
  const [a, b] = [one[view.column], other[view.column]];
  if (a === "" || b === "") return (a === "") - (b === "");
  const order = view.column === "status" ? STATUSES.indexOf(a) - STATUSES.indexOf(b)
    : TEXT.has(view.column) ? collator.compare(a, b) : a - b;
  return view.descending ? -order : order;
}

function turnTo(page) {
  view.page = page;
  const first = page * PAGE;
  const visible = matching.slice(first, first + PAGE);
  byId("rows").replaceChildren(...visible.map((row) =>
    element("tr", { className: row.status }, ...shown.map((column) => cell(row, column)))));
  byId("range").textContent = visible.length === 0 ? "Nothing matches"
    : `${count(first + 1)}–${count(first + visible.length)} of ${count(matching.length)}`;
  byId("previous").disabled = page === 0;
  byId("next").disabled = first + PAGE >= matching.length;
  document.querySelector("main").scrollTop = 0;
}

function change(settings) {
  Object.assign(view, settings);
  matching = rows
    .filter((row) => view.status === "all" || row.status === view.status)
    .filter((row) => `${row.id} ${row.input} ${row.reason}`.toLowerCase().includes(view.search))
    .sort(compare);
  for (const button of byId("statuses").children) button.ariaPressed = button.value === view.status;
  byId("headings").replaceChildren(...shown.map(heading));
  byId("distributions").replaceChildren(...measures.map(histogram));
  turnTo(0);
}

const makers = new Set(rows.filter((row) => row.model).map((row) =>
  `model ${row.model} (${row.model_sha256.slice(0, 12)}) on the ${row.engine} engine`));
byId("provenance").textContent =
  [`${count(rows.length)} ${rows.length === 1 ? "input" : "inputs"}`, ...makers].join(" · ");
byId("statuses").append(...["all", ...STATUSES].map((status) => {
  const number = rows.filter((row) => status === "all" || row.status === status).length;
  return element("button", { value: status, onclick: () => change({ status }) }, `${count(number)} ${status}`);
}));
byId("search").oninput = (event) => change({ search: event.target.value.toLowerCase() });
byId("previous").onclick = () => turnTo(view.page - 1);
byId("next").onclick = () => turnTo(view.page + 1);
change({});
