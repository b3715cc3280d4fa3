// The view that starts training runs and follows them.
import { call } from "./api.js";
import { chart } from "./chart.js";
import { byId, capital, empty, figure, html, offer, show, toast } from "./dom.js";
import { useModel } from "./segment.js";

const ACTIVE = ["preparing", "running"];

let models = [];

/** By run id. A card's button lasts, as one that was replaced between press and release would miss the click. */
const cards = new Map();
let runs = [];

export function onInventory({ plugins }) {
  const ready = (kind) => [...new Set(plugins.filter((p) => p.kind === kind && !p.reason).map(({ id }) => id))];
  offer(byId("architecture"), ready("architecture").map((id) => [id, id]));
  models = ready("model");
  onRuns(runs);
}

export function onRuns(next) {
  runs = next;
  if (runs.length === 0) {
    cards.clear();
    return show(byId("runs"), empty("No training yet", "Choose a data set and an architecture, and start."));
  }
  if (cards.size === 0) show(byId("runs"));
  runs.forEach(update);
}

export async function listDatasets() {
  let reason = "There is no data set to train on. Start the server with: venula serve --data DIR";
  const sets = await call("GET", "datasets").catch((error) => {
    reason = error.message;
    return [];
  });
  offer(byId("dataset"), sets.map(({ name, trainingImages }) => [name, `${name} (${trainingImages} photos)`]));
  byId("start").disabled = sets.length === 0;
  byId("train-error").textContent = sets.length ? "" : reason;
}

function newCard(id) {
  const card = { title: html("h3"), state: html("span"), button: html("button"), body: html("div") };
  const heading = html("div", { class: "row" }, card.title, card.state, card.button);
  byId("runs").prepend(html("article", { class: "card" }, heading, card.body));
  cards.set(id, card);
  return card;
}

function update(run) {
  const { title, state, button, body } = cards.get(run.id) ?? newCard(run.id);
  const active = ACTIVE.includes(run.state);
  const finished = run.state === "finished";
  const left = active && run.secondsLeft !== null ? `, ${duration(run.secondsLeft)} left` : "";
  title.textContent = run.name;
  state.textContent = `${capital(run.state)}: step ${figure(run.step)} of ${figure(run.steps)}${left}`;
  state.className = active ? "busy hint" : "hint";
  const text = finished ? "Use this model" : active ? "Cancel" : "Resume";
  if (button.textContent !== text) button.textContent = text;
  button.className = finished ? "primary" : "";
  button.disabled = finished && !models.includes(run.name);
  button.onclick = () =>
    finished ? useModel(run.name) : call("POST", `training/${run.id}/${active ? "cancel" : "resume"}`).catch(toast);
  show(
    body,
    html("p", { class: "error" }, run.reason ?? ""),
    html("progress", { max: run.steps, value: run.step, "aria-label": "Steps done" }),
    html("div", { class: "pair" }, chart("Loss", run.losses, run.steps), chart("Validation F1", run.validations, run.steps)),
  );
}

const duration = (seconds) => (seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`);

function settings() {
  const lines = byId("settings").value.split("\n").filter((line) => line.trim());
  if (byId("steps").value) lines.push(`steps=${byId("steps").value}`);
  return Object.fromEntries(
    lines.map((line) => {
      const parts = /^\s*([^=]+?)\s*=(.*)$/.exec(line);
      if (!parts) throw new Error(`“${line}” is not of the form key=value`);
      return parts.slice(1);
    }),
  );
}

byId("train").onsubmit = async (event) => {
  event.preventDefault();
  byId("train-error").textContent = "";
  try {
    await call("POST", "training", {
      name: byId("name").value.trim(),
      datasets: [byId("dataset").value],
      architecture: byId("architecture").value,
      settings: settings(),
    });
  } catch (error) {
    byId("train-error").textContent = error.message;
  }
};
