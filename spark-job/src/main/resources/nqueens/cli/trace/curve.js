// The fitness curve, which grows with the steps inside axes that stay put.

const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#aa4499", "#b8860b"];
const GRID = { stroke: "#e6e6e6", width: 1 };

// Each line is {label, ys, stroke} with a y for each x, or null for a gap. With `dots`, its points are not joined.
// It takes a `share` of the panel's height. Returns the function that shows the first so many points.
function fitnessCurve(element, { optimum, xLabel, xs, lines, share }) {
  const rem = remInPixels();
  const lowest = lines
    .flatMap((line) => line.ys)
    .reduce((low, y) => Math.min(low, y ?? low), optimum - 2);
  const room = (optimum - lowest) / 16;
  const panel = element.closest("#panel");
  const size = () => ({ width: element.clientWidth, height: Math.max(8.5 * rem, share * panel.clientHeight) });
  const font = `${0.8 * rem}px system-ui, sans-serif`;
  const axis = (label, thickness, space) => ({
    label,
    font,
    labelFont: font,
    labelSize: 1.2 * rem,
    size: thickness,
    space,
    grid: GRID,
    ticks: GRID,
    incrs: WHOLE_STEPS,
  });
  const series = lines.map(({ label, stroke, dots }) => ({
    label,
    stroke,
    width: rem / 7,
    ...(dots ? { paths: () => null } : {}),
    points: {
      show: Boolean(dots) || xs.length <= 60,
      size: (dots ? 0.6 : 0.35) * rem,
      fill: stroke,
    },
  }));
  const goal = {
    label: `solution, ${optimum}`,
    stroke: "#80868b",
    dash: [6, 6],
    points: { show: false },
  };
  const dataUpTo = (count) => [
    xs,
    xs.map(() => optimum),
    ...lines.map((line) => line.ys.map((y, index) => (index < count ? y : null))),
  ];
  const span = Math.max(1, xs.at(-1) - xs[0]);
  const chart = new uPlot(
    {
      ...size(),
      cursor: { show: false },
      legend: { live: false },
      scales: {
        x: { time: false, range: [xs[0] - span / 50, xs[0] + span * 1.02] },
        y: { range: [lowest - room, optimum + room] },
      },
      axes: [
        axis(xLabel, 1.9 * rem, 4 * rem),
        axis("fitness", (1.3 + 0.55 * String(optimum).length) * rem, 1.2 * rem),
      ],
      series: [{}, goal, ...series],
    },
    dataUpTo(0),
    element,
  );
  new ResizeObserver(() => chart.setSize(size())).observe(panel);
  return (count) => chart.setData(dataUpTo(count));
}
