// Draws a board as SVG. A square is one unit wide, and is {row, column}, both from 1.

const CROWN = "m.22 .82h.56l.1-.54l-.23 .24l-.15-.38l-.15 .38l-.23-.24z";
// Above this size, single squares are too small to see.
const MAX_DETAILED_SIZE = 128;
const MAX_SPOKEN_SIZE = 32;
const remInPixels = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

const range = (first, last) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);
const WHOLE_STEPS = range(0, 10).flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));
const queensOf = (columns) => columns.map((column, index) => ({ row: index + 1, column }));
const corner = ({ row, column }) => `M${column - 1} ${row - 1}`;
const centre = ({ row, column }) => `${column - 0.5} ${row - 0.5}`;
const linesOf = ({ row, column }) => [
  `r${row}`,
  `c${column}`,
  `s${row + column}`,
  `d${row - column}`,
];
const shade = (name, squares) =>
  `<path class="${name}" d="${squares.map((square) => `${corner(square)}h1v1h-1z`).join("")}"/>`;

function squaresWhere(size, test) {
  const all = range(1, size).flatMap((row) => range(1, size).map((column) => ({ row, column })));
  return all.filter(test);
}

// Returns the pairs of queens that face each other along a line.
function attackingPairs(queens) {
  const lastOnLine = new Map();
  const pairs = [];
  for (const queen of queens) {
    for (const line of linesOf(queen)) {
      if (lastOnLine.has(line)) {
        pairs.push([lastOnLine.get(line), queen]);
      }
      lastOnLine.set(line, queen);
    }
  }
  return pairs;
}

function squaresBetween([from, to]) {
  const length = Math.abs(to.row - from.row);
  return range(0, length).map((i) => ({
    row: from.row + i * Math.sign(to.row - from.row),
    column: from.column + i * Math.sign(to.column - from.column),
  }));
}

// With a queen on each row every square is attacked, so only the attacks between queens are shaded.
function attackedSquares(size, queens, pairs) {
  if (queens.length === size) {
    return pairs.flatMap(squaresBetween);
  }
  const held = new Set(queens.flatMap(linesOf));
  const taken = new Set(queens.map(corner));
  return squaresWhere(
    size,
    (square) => !taken.has(corner(square)) && linesOf(square).some((line) => held.has(line)),
  );
}

function closedSquares({ size, blocked, barredSums, barredDifferences }) {
  const barred = new Set([
    ...barredSums.map((sum) => `s${sum + 2}`),
    ...barredDifferences.map((difference) => `d${difference - size + 1}`),
  ]);
  const onBarred =
    barred.size === 0
      ? []
      : squaresWhere(size, (square) => linesOf(square).some((line) => barred.has(line)));
  return [...blocked, ...onBarred];
}

function chequering(size) {
  const stripes = range(1, size >> 1).map(
    (i) => `M0 ${2 * i - 1}h${size}v1H0zM${2 * i - 1} 0v${size}h1V0z`,
  );
  return `<path class="dark" d="${stripes.join("")}"/>`;
}

// Numbers as many of the lines as have room, in type that is readable on a board of so many pixels.
function edgeLabels(size, pixels) {
  const type = size * Math.max(0.03, (0.8 * remInPixels()) / pixels);
  const margin = type * (0.6 * String(size).length + 0.6);
  const every = WHOLE_STEPS.find((step) => step >= margin);
  const label = (x, y, number) => `<text class="label" x="${x}" y="${y}" font-size="${type}">${number}</text>`;
  const labels = range(1, Math.floor(size / every))
    .map((i) => i * every)
    .map((i) => label(-margin / 2, i - 0.5, i) + label(i - 0.5, -0.7 * type, i));
  return { margin, labels: labels.join("") };
}

function queenShapes(size, queens, name) {
  const side = Math.max(1, size / 160);
  const shape = size <= MAX_DETAILED_SIZE ? CROWN : `h${side}v${side}h${-side}z`;
  return `<path class="queen ${name}" d="${queens.map((queen) => corner(queen) + shape).join("")}"/>`;
}

// Frames the square of a step, with a cross if it was rejected and an outline if its queen has gone.
function markOf(step) {
  const frame = `<path class="mark ${step.action}" d="${corner(step)}m.04 .04h.92v.92h-.92z"/>`;
  const inside = {
    reject: `<path class="mark reject" d="${corner(step)}m.28 .28l.44 .44m0-.44l-.44 .44"/>`,
    undo: `<path class="queen gone" d="${corner(step)}${CROWN}"/>`,
  };
  return frame + (inside[step.action] ?? "");
}

// `queens` are sorted by row. `changedRows` are lit, and `step` marks its square.
// A board with no `pixels` is small: it has no shading or labels.
function boardSvg(search, { queens, changedRows = [], step = null }, pixels = 0) {
  const { size, fixed } = search;
  const detailed = size <= MAX_DETAILED_SIZE;
  const small = pixels === 0;
  const { margin, labels } = small ? { margin: 0, labels: "" } : edgeLabels(size, pixels);
  const pairs = attackingPairs(queens);
  const atFault = new Set(pairs.flat());
  const lines = step?.attacker ? [[step.attacker, step]] : detailed ? pairs : [];
  const parts = [
    `<rect class="light" width="${size}" height="${size}"/>`,
    detailed ? chequering(size) : "",
    `<path class="changed" d="${changedRows.map((row) => `M0 ${row - 1}h${size}v1H0z`).join("")}"/>`,
    detailed && !small ? shade("attacked", attackedSquares(size, queens, pairs)) : "",
    detailed ? shade("closed", closedSquares(search)) : "",
    `<path class="attack" stroke-width="${Math.max(0.045, size / 250)}" d="${lines.map((pair) => `M${pair.map(centre).join("L")}`).join("")}"/>`,
    queenShapes(
      size,
      queens.filter((queen) => !atFault.has(queen) && !fixed.includes(queen)),
      "free",
    ),
    queenShapes(size, fixed, "fixed"),
    queenShapes(size, [...atFault], "at-fault"),
    step ? markOf(step) : "",
    labels,
  ];
  const shown =
    size <= MAX_SPOKEN_SIZE
      ? queens.map(({ row, column }) => `(${row},${column})`).join(" ")
      : queens.length;
  const box = `${-margin} ${-margin} ${size + margin} ${size + margin}`;
  return `<svg role="img" aria-label="Queens: ${shown}" viewBox="${box}">${parts.join("")}</svg>`;
}
