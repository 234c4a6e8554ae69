// The lines, marks and quartile bars of the series. plots.js puts them on axes.
"use strict";

// Series differ in shape and dashes as well as in colour, for print and for colour-blind readers.
const COLOURS = [
  "#0072b2", "#d55e00", "#009e73", "#aa4499", "#444444", "#d69a00",
  "#3aa5e0", "#b2182b", "#6b8e00", "#5e3cb5", "#8c5a2b", "#e8679d",
];
const SHAPES = [
  "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  "M-3-3h6v6h-6z",
  "M0-4.5L4.2 3.2H-4.2z",
  "M0-4.5L4.5 0L0 4.5L-4.5 0z",
  "M0 4.5L4.2-3.2H-4.2z",
];
const DASHES = [[], [7, 3], [2, 3]];
const MAX_PIXELS_BETWEEN_MARKS = 28;

const styleOf = (index) => ({
  colour: COLOURS[index % COLOURS.length],
  shape: SHAPES[index % SHAPES.length],
  dash: DASHES[index % DASHES.length],
});

function legendMark(index, hasMarks) {
  const { colour, shape, dash } = styleOf(index);
  return `<svg width="26" height="12" viewBox="-13 -6 26 12" aria-hidden="true">
    <path d="M-13 0H13" stroke="${colour}" stroke-width="2" stroke-dasharray="${dash}"/>
    <path d="${hasMarks ? shape : ""}" fill="${colour}"/></svg>`;
}

// Joins the points, and leaves a gap where one is undefined.
function strokeThrough(pen, points, width, dash) {
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.beginPath();
  points.forEach(([x, y], i) => {
    if (y !== null) {
      pen[i > 0 && points[i - 1][1] !== null ? "lineTo" : "moveTo"](x, y);
    }
  });
  pen.stroke();
}

function drawBar(pen, x, low, median, high, top) {
  const end = high ?? median ?? low;
  strokeThrough(pen, [[x, low], [x, end]], 1.5, []);
  for (const y of [low, high]) {
    strokeThrough(pen, [[x - 3, y], [x + 3, y]], 1.5, []);
  }
  if (high === null) {
    strokeThrough(pen, [[x, end], [x, top]], 1, [1, 3]);
  }
}

// The series share less than half of the room between two sizes, so their bars do not overlap.
function pixelsBetweenMarks(xs, count, width) {
  const room = xs.slice(1).reduce((least, x, i) => Math.min(least, x - xs[i]), 1.6 * width);
  return Math.min(MAX_PIXELS_BETWEEN_MARKS, ((count > 4 ? 0.55 : 0.3) * room) / count);
}

function drawLines(u, plot) {
  const pen = u.ctx;
  const hasMarks = plot.x.scale === "SIZES";
  const xs = plot.xs.map((x) => u.valToPos(x, "x"));
  const y = (value) =>
    value == null ? null : u.valToPos(Math.max(value, u.scales.y.min), "y");
  const width = u.bbox.width / uPlot.pxRatio;
  const spacing = hasMarks ? pixelsBetweenMarks(xs, plot.lines.length, width) : 0;
  pen.save();
  pen.translate(u.bbox.left, u.bbox.top);
  pen.scale(uPlot.pxRatio, uPlot.pxRatio);
  plot.lines.forEach((line, index) => {
    if (!u.series[index + 1].show) {
      return;
    }
    const { colour, shape, dash } = styleOf(index);
    const shift = spacing * (index - (plot.lines.length - 1) / 2);
    const points = xs.map((x, i) => [x + shift, y(line.ys[i])]);
    pen.strokeStyle = pen.fillStyle = colour;
    // Many lines would hide the bars.
    pen.globalAlpha = hasMarks && plot.lines.length > 5 ? 0.45 : 1;
    strokeThrough(pen, points, hasMarks ? 1.5 : 2, dash);
    pen.globalAlpha = 1;
    points.forEach(([x, median], i) => {
      if (line.lows[i] != null) {
        drawBar(pen, x, y(line.lows[i]), median, y(line.highs[i]), 0);
      }
      if (hasMarks && median !== null) {
        const mark = new Path2D();
        mark.addPath(new Path2D(shape), { e: x, f: median });
        pen.fill(mark);
      }
    });
  });
  pen.restore();
}
