// One view for each kind of search. A view fills the side of the page, and returns its first position,
// the legend of its board, and `show`, which moves it to a position and returns what the board is to draw.
// Position k is the state after step k.

const MAX_ISLAND_ROWS = 256;
const LOG_LINES = 7;
const PARTIAL_LEGEND = "Red squares are attacked.";
const FULL_LEGEND = "Red queens attack each other, across the red squares.";

const byRow = (one, other) => one.row - other.row;
const withSquare = (step) => (step?.row ? step : null);
const latestWith = (field, steps, position) =>
  steps.slice(0, position).findLast((step) => field in step);
const grouped = (number) => number.toLocaleString("en-US");

function add(parent, tag, className = "", text = "") {
  return parent.appendChild(
    Object.assign(document.createElement(tag), { className, textContent: text }),
  );
}

function stepLog(side, steps) {
  const list = add(side, "ol", "log");
  return (position) => {
    list.replaceChildren();
    steps
      .slice(Math.max(0, position - LOG_LINES), position)
      .forEach((step) => add(list, "li", "", `${step.step}. ${step.text}`));
  };
}

function treeView(side, search, steps) {
  const { nodes, deepest } = growTree(steps);
  const { showsRejected, draw } = treeDrawing(nodes);
  const heading = add(side, "h2");
  add(side, "div").innerHTML = '<svg class="tree" role="img" aria-label="The search tree"></svg>';
  const svg = side.querySelector("svg");
  const rejected = showsRejected ? "red ones were rejected" : "rejected squares are left out";
  add(
    side,
    "p",
    "note",
    `A level is a row, and a node a column. Green queens stand, grey ones were undone, and ${rejected}.`,
  );
  const constraints = [
    search.fixed.length > 0 ? " Blue queens are fixed." : "",
    search.blocked.length + search.barredSums.length + search.barredDifferences.length > 0
      ? " Grey squares must stay empty."
      : "",
  ];
  return {
    first: 0,
    legend: PARTIAL_LEGEND + constraints.join(""),
    show(position) {
      heading.textContent = `The search tree. Squares tried: ${grouped(nodes.findLastIndex((node) => node.born <= position))}`;
      svg.innerHTML = draw(position, svg.clientWidth, svg.clientHeight, remInPixels());
      return {
        queens: [...search.fixed, ...pathTo(deepest[position])].sort(byRow),
        step: withSquare(steps[position - 1]),
      };
    },
  };
}

function rowsView(side, search, steps) {
  add(side, "h2", "", "The last steps");
  const showLog = stepLog(side, steps);
  return {
    first: 0,
    legend: `${PARTIAL_LEGEND} Yellow rows were changed by a repair.`,
    show(position) {
      showLog(position);
      const columns = [];
      for (const step of steps.slice(0, position).filter(withSquare)) {
        // A new start begins again at row 1.
        columns.length = step.row;
        [step, ...(step.moved ?? [])].forEach(({ row, column }) => (columns[row - 1] = column));
      }
      const step = withSquare(steps[position - 1]);
      return { queens: queensOf(columns), step, changedRows: step?.moved?.map(({ row }) => row) };
    },
  };
}

function climbView(side, search, steps) {
  const points = steps.filter((step) => "fitness" in step);
  const where = (test) => points.map((step) => (test(step) ? step.fitness : null));
  const marks = [
    { label: "sideways move", stroke: COLOURS[4], dots: true, ys: where((step) => step.sideways) },
    {
      label: "restart",
      stroke: COLOURS[3],
      dots: true,
      ys: where((step) => step.action === "restart"),
    },
  ];
  add(side, "h2", "", "Fitness");
  const showCurve = fitnessCurve(add(side, "div"), {
    optimum: search.optimum,
    xLabel: "step",
    xs: points.map((step) => step.step),
    // The gap at each stop keeps the climbs apart.
    lines: [
      { label: "climb", stroke: COLOURS[0], ys: where((step) => step.action !== "stop") },
      ...marks,
    ],
    share: 0.4,
  });
  const showLog = stepLog(side, steps);
  return {
    first: 1,
    legend: `${FULL_LEGEND} The queens of the yellow rows have just moved.`,
    show(position) {
      showCurve(position);
      showLog(position);
      return {
        queens: queensOf(latestWith("columns", steps, position).columns),
        changedRows: steps[position - 1].rows,
      };
    },
  };
}

function generationsView(side, search, steps) {
  const generations = steps.filter((step) => step.action === "generation");
  add(side, "h2", "", "Fitness of the population");
  const showCurve = fitnessCurve(add(side, "div"), {
    optimum: search.optimum,
    xLabel: "generation",
    xs: generations.map((step) => step.generation),
    lines: ["best", "mean", "worst"].map((label, i) => ({
      label,
      stroke: COLOURS[i],
      ys: generations.map((step) => step[label]),
    })),
    share: 0.32,
  });
  const heading = add(side, "h2");
  const stages = add(side, "div", "stages");
  const note = add(side, "p", "note");
  return {
    first: 1,
    legend: `The best board of the generation. ${FULL_LEGEND}`,
    show(position) {
      showCurve(position);
      const { columns, example, best, generation } = latestWith("example", steps, position);
      const child = best > generations[generation - 1]?.best ? "the new best board" : "one of its children";
      heading.textContent = generation > 0 ? `How ${child} was made` : "Generation 0 is random";
      note.textContent = generation > 0 ? "A yellow band is a row that is copied or changed." : "";
      const copiedRows = example.find((stage) => stage.operator === "crossover")?.rows;
      stages.replaceChildren();
      example.forEach((stage, index) => {
        const figure = add(stages, "figure");
        const changedRows = stage.rows ?? (index === 1 ? copiedRows : []);
        figure.innerHTML = boardSvg(search, { queens: queensOf(stage.columns), changedRows });
        const caption = add(figure, "figcaption");
        add(caption, "b", "", stage.operator);
        add(caption, "b", "score", `fitness ${stage.fitness}`);
        caption.append(stage.text);
      });
      return { queens: queensOf(columns) };
    },
  };
}

function arrivalsText(migrants, island) {
  const origins = new Map();
  for (const { from, fitness } of migrants.filter(({ to }) => to === island)) {
    origins.set(from, [...(origins.get(from) ?? []), fitness]);
  }
  return [...origins].map(([from, all]) => `from island ${from}: fitness ${all.join(" and ")}`).join("; ");
}

// Each island has a curve of its own, as on one chart those of equal fitness would hide each other.
function islandsView(side, search, steps) {
  const epochs = steps.filter((step) => step.action === "epoch");
  const count = epochs[0].islands.length;
  const bests = epochs.map((step) => step.islands.map(({ best }) => best));
  const lowest = bests.flat().reduce((a, b) => Math.min(a, b), search.optimum - 2);
  const islandCurve = (island, shown) => {
    const points = bests.slice(0, shown).map((all, i) => `${i} ${search.optimum - all[island - 1]}`);
    const box = `0 0 ${Math.max(1, epochs.length - 1)} ${search.optimum - lowest}`;
    return `<svg aria-hidden="true" viewBox="${box}" preserveAspectRatio="none"><path d="M${points.join("L")}h0"/></svg>`;
  };
  add(side, "h2", "", "Best fitness on the islands");
  const showCurve = fitnessCurve(add(side, "div"), {
    optimum: search.optimum,
    xLabel: "epoch",
    xs: epochs.map((step) => step.epoch),
    lines: [{ label: "the best island", stroke: COLOURS[0], ys: bests.map((all) => Math.max(...all)) }],
    share: 0.3,
  });
  const table = add(side, "table");
  add(side, "p", "note", "The figures are fitness. A yellow band marks migrants as they arrive.");
  if (count > MAX_ISLAND_ROWS) {
    const cut = `These are the first ${MAX_ISLAND_ROWS} of ${grouped(count)} islands. A trace as text has them all.`;
    add(side, "p", "note", cut);
  }
  const addRow = (tag, cells) => {
    const row = add(table, "tr");
    return cells.map((cell) => add(row, tag, "", cell));
  };
  return {
    first: 1,
    legend: `The best board so far. ${FULL_LEGEND}`,
    show(position) {
      const epoch = latestWith("islands", steps, position);
      const migrating = steps[position - 1].action === "migrate";
      const migrants = (migrating ? steps[position - 1] : steps[epoch.step - 2])?.migrants ?? [];
      const shown = epochs.indexOf(epoch) + 1;
      showCurve(shown);
      table.className = migrating ? "islands migrating" : "islands";
      table.replaceChildren();
      addRow("th", ["island", "best by epoch", "best", "mean", "worst", migrating ? "arriving now" : "last arrivals"]);
      for (const { island, best, mean, worst } of epoch.islands.slice(0, MAX_ISLAND_ROWS)) {
        const cells = addRow("td", [island, "", best, mean.toFixed(1), worst, arrivalsText(migrants, island)]);
        cells[1].innerHTML = islandCurve(island, shown);
      }
      return { queens: queensOf(epoch.columns) };
    },
  };
}

function emptyView(side, search) {
  return { first: 1, legend: "", show: () => ({ queens: search.fixed }) };
}

const VIEWS = {
  tree: treeView,
  rows: rowsView,
  climb: climbView,
  generations: generationsView,
  islands: islandsView,
};
