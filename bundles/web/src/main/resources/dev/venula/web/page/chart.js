// A curve of values against training steps.
import { figure, html, svg } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [480, 210, 42, 8, 10, 24];
const FEW_POINTS = 30;

/** Round numbers that cover a range. */
function ticks(low, high) {
  const rough = (high - low || Math.abs(high) || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first) + 1;
  return Array.from({ length: count }, (_, i) => Number(((first + i) * step).toPrecision(6)));
}

export function chart(title, history, steps) {
  const points = history.filter(({ value }) => value !== null);
  const values = points.map(({ value }) => value);
  const levels = values.length ? ticks(Math.min(...values), Math.max(...values)) : ticks(0, 1);
  const x = (step) => LEFT + (step / steps) * (WIDTH - LEFT - RIGHT);
  const y = (value) => TOP + ((levels.at(-1) - value) / (levels.at(-1) - levels[0])) * (HEIGHT - TOP - BOTTOM);
  const caption = `${title}: ${figure(values.at(-1))}`;
  return html(
    "figure",
    {},
    html("figcaption", {}, caption),
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": caption },
      levels.map((level) => [
        svg("line", { x1: LEFT, x2: x(steps), y1: y(level), y2: y(level) }),
        svg("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, level),
      ]),
      svg("text", { x: LEFT, y: HEIGHT - 6 }, 0),
      svg("text", { x: x(steps), y: HEIGHT - 6, "text-anchor": "end" }, `${figure(steps)} steps`),
      svg("polyline", { points: points.map(({ step, value }) => `${x(step)},${y(value)}`).join(" ") }),
      points.length < FEW_POINTS && points.map(({ step, value }) => svg("circle", { cx: x(step), cy: y(value), r: 3 })),
    ),
  );
}
