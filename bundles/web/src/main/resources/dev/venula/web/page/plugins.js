// The view of what the container holds.
import { call } from "./api.js";
import { diagram } from "./diagram.js";
import { byId, capital, empty, figure, html, show, toast } from "./dom.js";

const FIRST_KINDS = ["model", "architecture", "engine"];

let inventory = null;
let chosen = null;

/** Those that have arrived since the page opened, and have not been looked at. */
const fresh = new Set();

const key = ({ kind, id, version, origin, reason }) => JSON.stringify([kind, id, version, origin, Boolean(reason)]);

export function onInventory(next) {
  const known = new Set((inventory ?? next).plugins.map(key));
  next.plugins.map(key).filter((name) => !known.has(name)).forEach((name) => fresh.add(name));
  inventory = next;
  render();
}

function render() {
  const entry = inventory.plugins.find((candidate) => key(candidate) === chosen) ?? inventory.plugins[0];
  const groups = Map.groupBy(inventory.plugins, ({ kind }) => kind);
  const kinds = [...new Set([...FIRST_KINDS, ...groups.keys()])].filter((kind) => groups.has(kind));
  show(
    byId("installed"),
    kinds.map((kind) => [
      html("h2", {}, kind.replace(/s$/, "se") + "s"),
      html("ul", { class: "choices" }, groups.get(kind).map((one) => item(one, one === entry))),
    ]),
  );
  if (entry) describe(entry);
  else show(byId("plugin"), empty("Nothing is installed", "Drop a jar or a model into the plug-ins folder."));
}

const isActive = ({ kind, id, reason }) => !reason && inventory.active[kind] === id;

function item(entry, selected) {
  const onclick = () => {
    chosen = key(entry);
    fresh.delete(chosen);
    render();
  };
  const note = entry.reason ? "unavailable" : isActive(entry) ? "active" : fresh.has(key(entry)) ? "new" : "";
  return html(
    "li",
    {},
    html(
      "button",
      { "aria-current": selected, "data-key": key(entry), onclick },
      entry.version > 1 ? `${entry.id}@${entry.version}` : entry.id,
      html("small", { class: entry.reason ? "warning" : "" }, note),
    ),
  );
}

function describe(entry) {
  const facts = html("dl", {}, fact("Kind", capital(entry.kind)), fact("From", entry.origin));
  const reason = html("p", { class: "error" }, entry.reason ?? "");
  show(byId("plugin"), html("div", { class: "row" }, html("h3", {}, entry.id), switchFor(entry)), reason, facts);
  if (entry.reason || !["model", "architecture"].includes(entry.kind)) return;
  const card = html("div", { class: "card" }, html("p", { class: "busy hint" }, "Reading the layers…"));
  byId("plugin").append(card);
  const id = entry.version ? `${entry.id}@${entry.version}` : entry.id;
  call("GET", `${entry.kind}s/${encodeURIComponent(id)}`).then(
    ({ model, parameters, layers }) => {
      facts.append(...fact("Parameters", figure(parameters) + (model ? "" : " for colour input")), ...modelFacts(model));
      show(card, html("h2", {}, `${layers.length} layers`), diagram(layers));
    },
    (error) => show(card, html("p", { class: "error" }, error.message)),
  );
}

function switchFor(entry) {
  const button = (text, id) =>
    html("button", { "data-key": "switch", onclick: () => call("PUT", "active", { [entry.kind]: id }).catch(toast) }, text);
  if (entry.reason || !(entry.kind in inventory.active)) return null;
  if (!isActive(entry)) return button(`Make this the active ${entry.kind}`, entry.id);
  return entry.kind === "engine" ? button("Use the best engine instead", "auto") : html("small", {}, "The active model");
}

const fact = (name, value) => [html("dt", {}, name), html("dd", {}, value)];

function modelFacts(model) {
  if (!model) return [];
  const data = model.data.map(({ name, credit }) => html("div", {}, name, " ", html("small", {}, credit)));
  return [
    fact("Architecture", model.architecture),
    fact("Preprocessing", [`scale to ${model.diameter} px`, ...model.preprocessing].join(" → ")),
    fact("Threshold", model.threshold),
    fact("Trained on", data),
    model.scores.f1 ? fact("Validation F1", figure(model.scores.f1)) : [],
    fact("SHA-256", model.sha256),
  ].flat();
}
