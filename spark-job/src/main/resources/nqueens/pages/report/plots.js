// Draws each element that has a data-plot attribute, and keeps it as wide as its column.

const GRID = { stroke: "#e6e6e6", width: 1 };

const plain = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 });
const short = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

function decades(min, max) {
  const low = Math.floor(Math.log10(min) + 1e-9);
  return [10 ** low, 10 ** Math.max(low + 1, Math.ceil(Math.log10(max) - 1e-9))];
}

// The range is taken from the data, because uPlot knows nothing of the bars.
function scale(axis, values) {
  const positive = values.filter((value) => value > 0);
  const min = positive.reduce((a, b) => Math.min(a, b), positive[0] ?? 1);
  const max = positive.reduce((a, b) => Math.max(a, b), min);
  const fixed = (distr, range) => ({ time: false, distr, range: () => range });
  switch (axis.scale) {
    case "SIZES": {
      const margin = Math.max(1.25, (max / min) ** (0.4 / Math.max(1, values.length - 1)));
      return fixed(3, [min / margin, max * margin]);
    }
    case "LOG":
      return fixed(3, decades(min, max));
    case "COUNT":
      return fixed(4, [min < 1 || values.includes(0) ? 0 : decades(min, max)[0], decades(1, max)[1]]);
    case "PERCENT":
      return fixed(1, [-5, 105]);
    default:
      return fixed(1, [-0.03 * max, 1.05 * max]);
  }
}

// Powers of ten, and their doubles and fivefolds if they are few.
function logTicks(min, max) {
  const low = min || 1;
  const count = Math.round(Math.log10(max / low));
  const factors = count <= 2 ? [1, 2, 5] : [1];
  const ticks = Array.from({ length: count }, (_, i) => factors.map((k) => k * low * 10 ** i));
  return [...(min ? [] : [0]), ...ticks.flat(), max];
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
    size: key === "x" ? 32 : description.scale === "LINEAR" ? 48 : 64,
    grid: GRID,
    ticks: GRID,
    values: (u, ticks) => ticks.map(label),
  };
  const ticks = { SIZES: () => xs, LOG: logTicks, COUNT: logTicks }[description.scale];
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
  const height = plot.lines.length > 5 ? 360 : 280;
  const value = (u, number) => (number === null ? "" : plain.format(number));
  // uPlot keeps the axes, the legend and the cursor, and drawLines draws the data.
  const lines = plot.lines.map((line, index) => ({
    label: line.label,
    stroke: styleOf(index).colour,
    paths: () => null,
    points: { show: false },
    value,
  }));
  const ys = plot.lines.flatMap((line) => [...line.ys, ...line.lows, ...line.highs]);
  const chart = new uPlot(
    {
      width: element.clientWidth,
      height,
      padding: [12, 18, 0, 0],
      cursor: { drag: { x: false, y: false }, points: { show: false } },
      legend: { markers: { show: false } },
      hooks: { draw: [(u) => drawLines(u, plot)] },
      scales: { x: scale(plot.x, plot.xs), y: scale(plot.y, ys) },
      axes: [axis(plot.x, "x", plot.xs), axis(plot.y, "y")],
      series: [{ label: plot.x.label, value }, ...lines],
    },
    [plot.xs, ...plot.lines.map((line) => line.ys)],
    element,
  );
  [...element.querySelectorAll(".u-label")].slice(1).forEach((name, index) => {
    name.style.color = "inherit";
    name.insertAdjacentHTML("afterbegin", legendMark(index, plot.x.scale === "SIZES"));
  });
  new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height })).observe(element);
}

document.querySelectorAll("[data-plot]").forEach(draw);
