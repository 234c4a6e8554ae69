// Draws each element that has a data-plot attribute, and keeps it as wide as its column.
"use strict";

// Lines that coincide stay apart by their dashes and the sizes of their points.
const STYLES = [
  { stroke: "#0072b2", dash: [], size: 5 },
  { stroke: "#d55e00", dash: [], size: 9 },
  { stroke: "#009e73", dash: [8, 6], size: 13 },
  { stroke: "#aa4499", dash: [2, 4], size: 17 },
  { stroke: "#555555", dash: [12, 4, 2, 4], size: 21 },
];
const HEIGHT = 250;
const GRID = { stroke: "#e6e6e6", width: 1 };

const plain = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 });
const short = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

function decades(min, max) {
  const low = Math.floor(Math.log10(min) + 1e-9);
  return [10 ** low, 10 ** Math.max(low + 1, Math.ceil(Math.log10(max) - 1e-9))];
}

function scale(axis) {
  switch (axis.scale) {
    case "SIZES":
      return { time: false, distr: 3, range: (u, min, max) => [min / 1.25, max * 1.25] };
    case "LOG":
      return { time: false, distr: 3, range: (u, min, max) => decades(min, max) };
    case "PERCENT":
      return { range: [-5, 105] };
    default:
      return { range: (u, min, max) => [-0.03 * (max || 1), 1.05 * (max || 1)] };
  }
}

const label = (tick) => (tick >= 1000 ? short : plain).format(tick);

// Keeps every k-th tick, for the least k that leaves room for the labels.
function spaced(u, key, ticks) {
  const room = (a, b) => (key === "x" ? 4.6 * (label(a).length + label(b).length) + 2 : 16);
  const apart = (a, b) => Math.abs(u.valToPos(a, key) - u.valToPos(b, key)) >= room(a, b);
  for (let k = 1; ; k++) {
    const kept = ticks.filter((tick, i) => i % k === 0);
    if (kept.every((tick, i) => i === 0 || apart(kept[i - 1], tick))) {
      return kept;
    }
  }
}

function axis(description, key, xs) {
  const common = {
    label: description.label,
    labelSize: 20,
    size: key === "x" ? 32 : description.scale === "LOG" ? 64 : 48,
    grid: GRID,
    ticks: GRID,
    values: (u, ticks) => ticks.map(label),
  };
  const powersOfTen = (min, max) =>
    Array.from({ length: Math.round(Math.log10(max / min)) + 1 }, (_, i) => min * 10 ** i);
  const ticks = { SIZES: () => xs, LOG: powersOfTen }[description.scale];
  if (!ticks) {
    return common;
  }
  return {
    ...common,
    splits: (u, index, min, max) => spaced(u, key, ticks(min, max)),
    filter: (u, kept) => kept,
  };
}

function draw(element) {
  const plot = JSON.parse(element.dataset.plot);
  const value = (u, number) => (number === null ? "" : plain.format(number));
  const lines = plot.lines.map((line, index) => {
    const { stroke, dash, size } = STYLES[index % STYLES.length];
    const points = { show: plot.x.scale === "SIZES", size, width: 1.5, fill: "#0000" };
    return { label: line.method, stroke, dash, width: 2, points, value };
  });
  const chart = new uPlot(
    {
      width: element.clientWidth,
      height: HEIGHT,
      padding: [12, 18, 0, 0],
      cursor: { drag: { x: false, y: false } },
      scales: { x: scale(plot.x), y: scale(plot.y) },
      axes: [axis(plot.x, "x", plot.xs), axis(plot.y, "y")],
      series: [{ label: plot.x.label, value }, ...lines],
    },
    [plot.xs, ...plot.lines.map((line) => line.ys)],
    element,
  );
  new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT })).observe(
    element,
  );
}

document.querySelectorAll("[data-plot]").forEach(draw);
