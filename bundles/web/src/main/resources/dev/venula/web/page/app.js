// Switches between the views, and hands each the server's events.
import { follow } from "./api.js";
import { byId } from "./dom.js";
import * as plugins from "./plugins.js";
import * as segment from "./segment.js";
import * as train from "./train.js";

function route() {
  const links = [...document.querySelectorAll("nav a")];
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    link.setAttribute("aria-current", link === current);
    byId(`${link.hash.slice(1)}-view`).hidden = link !== current;
  }
  if (current.hash === "#train") train.listDatasets();
}

function connection(text, live) {
  byId("connection").textContent = text;
  byId("connection").classList.toggle("live", live);
}

addEventListener("hashchange", route);
route();
follow(
  (topic, state) => {
    if (topic === "training") return train.onRuns(state);
    connection("Connected", true);
    for (const view of [segment, plugins, train]) view.onInventory(state);
  },
  () => connection("Offline; trying again…", false),
);
