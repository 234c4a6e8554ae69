// One view for each kind of search. A view fills the side of the page, and returns its first position,
// the legend of its board, and `show`, which moves it to a position and returns what the board is to draw.
// Position k is the state after step k.

const MAX_ISLAND_ROWS = 32;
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
    heightInRem: 17,
  });
  const showLog = stepLog(side, steps);
  return {
    first: 1,
    legend: `${FULL_LEGEND} Yellow rows have just moved.`,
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
    heightInRem: 13,
  });
  const heading = add(side, "h2");
  const stages = add(side, "div", "stages");
  return {
    first: 1,
    legend: `The best board of the generation. ${FULL_LEGEND}`,
    show(position) {
      showCurve(position);
      const { columns, example } = latestWith("example", steps, position);
      heading.textContent =
        example.length > 0 ? "How one of its children was made" : "Generation 0 is random";
      const copiedRows = example.find((stage) => stage.operator === "crossover")?.rows;
      stages.replaceChildren();
      example.forEach((stage, index) => {
        const figure = add(stages, "figure");
        const changedRows = stage.rows ?? (index === 1 ? copiedRows : []);
        figure.innerHTML = boardSvg(search, {
          queens: queensOf(stage.columns),
          changedRows,
          small: true,
        });
        const caption = add(figure, "figcaption");
        add(caption, "b", "", `${stage.operator}: ${stage.fitness}`);
        caption.append(stage.text);
      });
      return { queens: queensOf(columns) };
    },
  };
}

function arrivalsText(migrants, island) {
  return migrants
    .filter(({ to }) => to === island)
    .map(({ from, fitness }) => `${fitness} from island ${from}`)
    .join(", ");
}

function islandsView(side, search, steps) {
  const epochs = steps.filter((step) => step.action === "epoch");
  const count = epochs[0].islands.length;
  add(
    side,
    "h2",
    "",
    count > COLOURS.length
      ? `Best fitness on the first ${COLOURS.length} islands`
      : "Best fitness on each island",
  );
  const showCurve = fitnessCurve(add(side, "div"), {
    optimum: search.optimum,
    xLabel: "epoch",
    xs: epochs.map((step) => step.epoch),
    lines: COLOURS.slice(0, count).map((stroke, i) => ({
      label: `island ${i + 1}`,
      stroke,
      ys: epochs.map((step) => step.islands[i].best),
    })),
    heightInRem: 16,
  });
  const table = add(side, "table");
  if (count > MAX_ISLAND_ROWS) {
    add(
      side,
      "p",
      "note",
      `These are the first ${MAX_ISLAND_ROWS} of ${grouped(count)} islands. A trace as text has them all.`,
    );
  }
  const addRow = (tag, cells) => {
    const row = add(table, "tr");
    cells.forEach((cell) => add(row, tag, "", cell));
  };
  return {
    first: 1,
    legend: `The best board so far. ${FULL_LEGEND}`,
    show(position) {
      const epoch = latestWith("islands", steps, position);
      const migrating = steps[position - 1].action === "migrate";
      const migrants = (migrating ? steps[position - 1] : steps[epoch.step - 2])?.migrants ?? [];
      showCurve(epochs.indexOf(epoch) + 1);
      table.className = migrating ? "islands migrating" : "islands";
      table.replaceChildren();
      addRow("th", [
        "island",
        "best",
        "mean",
        "worst",
        migrating ? "arriving now" : "last arrivals",
      ]);
      for (const { island, best, mean, worst } of epoch.islands.slice(0, MAX_ISLAND_ROWS)) {
        addRow("td", [island, best, mean.toFixed(1), worst, arrivalsText(migrants, island)]);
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
