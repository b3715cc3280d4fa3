// A network as a picture: left to right in order, lower as it gets coarser, taller with more channels.
import { capital, figure, html, row, svg } from "./dom.js";

const FAMILIES = {
  convolution: /^Conv$/,
  pooling: /Pool$/,
  enlarging: /^Up|Unpool/,
  joining: /Concat|Add|Multiply/,
  pointwise: /./,
};
const [WIDTH, MARGIN, LEVEL] = [1000, 64, 92];

const size = (stride) => (stride === 0 ? "one pixel" : stride === 1 ? "full size" : `1/${stride} size`);
const family = ({ operation }) => Object.keys(FAMILIES).find((name) => FAMILIES[name].test(operation));

export function diagram(layers) {
  const strides = [...new Set(layers.map(({ stride }) => stride))].sort((a, b) => (a || 1e9) - (b || 1e9));
  const level = (stride) => (strides.indexOf(stride) + 0.7) * LEVEL;
  const pitch = (WIDTH - MARGIN) / layers.length;
  const places = new Map(
    layers.map((layer, i) => [layer.name, { x: MARGIN + (i + 0.5) * pitch, y: level(layer.stride) }]),
  );
  const link = (from, to) => {
    const rise = from.y === to.y && to.x - from.x > 1.5 * pitch ? Math.min(70, 22 + (to.x - from.x) / 5) : 0;
    const bend = (to.x - from.x) / (rise ? 5 : 2);
    return svg("path", {
      d: `M${from.x} ${from.y}C${from.x + bend} ${from.y - rise} ${to.x - bend} ${to.y - rise} ${to.x} ${to.y}`,
    });
  };
  const block = (layer) => {
    const { x, y } = places.get(layer.name);
    const width = Math.min(18, pitch * (family(layer) === "pointwise" ? 0.3 : 0.65));
    const height = Math.min(70, 4 + 4 * Math.sqrt(layer.channels));
    const text = `${layer.name}: ${layer.channels} channels at ${size(layer.stride)}`;
    const box = { x: x - width / 2, y: y - height / 2, width, height, rx: 2 };
    return svg("rect", { class: family(layer), ...box }, svg("title", {}, text));
  };
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${(strides.length + 0.2) * LEVEL}`, role: "img", "aria-label": "The layers, listed below" },
    strides.map((stride) => svg("text", { y: level(stride) + 4 }, size(stride))),
    layers.map((layer) => layer.inputs.map((input) => link(places.get(input), places.get(layer.name)))),
    layers.map(block),
  );
  const legend = Object.keys(FAMILIES).map((name) => html("span", { class: name }, capital(name)));
  return [html("div", { class: "diagram" }, picture), html("p", { class: "row families hint" }, legend), table(layers)];
}

function table(layers) {
  const cells = (l) => [l.operation, l.inputs.join(", "), l.channels, size(l.stride), figure(l.parameters)];
  return html(
    "details",
    {},
    html("summary", {}, "Every layer"),
    html(
      "table",
      {},
      row("Layer", ["Operation", "Inputs", "Channels", "Size", "Parameters"], "th"),
      layers.map((layer) => row(layer.name, cells(layer))),
    ),
  );
}
