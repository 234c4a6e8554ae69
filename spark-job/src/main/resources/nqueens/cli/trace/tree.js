// The search tree of backtracking: a node for each square tried, below the queen of the row before.

// A larger tree leaves out the rejected squares, which are most of it.
const MAX_NODES_WITH_REJECTED = 45;

// Returns the nodes in the order of their steps, and for each position the deepest queen that stands.
function growTree(steps) {
  const root = { parent: null, depth: 0, born: 0, undone: Infinity, children: [], action: "place" };
  const nodes = [root];
  const deepest = [root];
  steps.forEach((step, index) => {
    let standing = deepest[index];
    if (step.action === "undo") {
      standing.undone = index + 1;
      standing = standing.parent;
    } else if (step.action === "place" || step.action === "reject") {
      const { action, row, column } = step;
      const node = {
        action,
        row,
        column,
        parent: standing,
        depth: standing.depth + 1,
        born: index + 1,
        undone: Infinity,
        children: [],
      };
      nodes.push(node);
      standing = action === "place" ? node : standing;
    }
    deepest.push(standing);
  });
  return { nodes, deepest };
}

function pathTo(node) {
  const path = [];
  for (let at = node; at.parent; at = at.parent) {
    path.push(at);
  }
  return path.reverse();
}

// Gives each leaf a slot of its own, and centres a parent above its children. Returns the number of slots.
function layOut(nodes) {
  nodes.forEach((node) => node.parent?.children.push(node));
  const leaves = nodes.filter((node) => node.children.length === 0);
  leaves.forEach((leaf, slot) => (leaf.slot = slot));
  for (const node of [...nodes].reverse()) {
    node.slot ??= (node.children[0].slot + node.children.at(-1).slot) / 2;
  }
  return leaves.length;
}

function treeDrawing(allNodes) {
  const showsRejected = allNodes.length <= MAX_NODES_WITH_REJECTED;
  const nodes = allNodes.filter((node) => showsRejected || node.action === "place");
  const slots = layOut(nodes);
  const rowAtDepth = [];
  nodes.forEach((node) => (rowAtDepth[node.depth] = node.row));

  function draw(position, width, height, rem) {
    const grown = nodes.filter((node) => node.born <= position);
    const stands = (node) => node.action === "place" && node.undone > position;
    const left = 1.6 * rem;
    const level = height / rowAtDepth.length;
    const gap = Math.max((width - left) / slots, 0.85 * rem);
    const radius = Math.max(1, Math.min(0.46 * gap, 0.4 * level, 1.1 * rem));
    // A tree that is too wide scrolls along with the search, and its standing queens stay in sight.
    const visible = (width - left) / gap;
    const newestLeaf = grown.findLast((node) => node.children.length === 0)?.slot ?? 0;
    const firstSlot = Math.max(0, Math.min(slots - visible, newestLeaf - 0.7 * visible));
    const trueX = (node) => left + (node.slot - firstSlot + 0.5) * gap;
    const x = (node) => Math.max(left + gap / 2, Math.min(width - gap / 2, trueX(node)));
    const y = (node) => (node.depth + 0.5) * level;
    const shown = grown.filter((node) => stands(node) || Math.abs(x(node) - trueX(node)) < 1);
    const edges = (children) =>
      children
        .filter((node) => node.parent)
        .map((node) => `M${x(node.parent)} ${y(node.parent)}L${x(node)} ${y(node)}`)
        .join("");
    const disc = (node, name, size) =>
      `<circle class="${name}" cx="${x(node)}" cy="${y(node)}" r="${size}"/>`;
    const nodeSvg = (node) => {
      const state = node.action === "reject" ? "rejected" : stands(node) ? "standing" : "undone";
      const fontSize = radius * (node.column > 9 ? 1.15 : 1.45);
      const label =
        node.parent && radius >= 5
          ? `<text x="${x(node)}" y="${y(node)}" font-size="${fontSize}">${node.column}</text>`
          : "";
      return node.parent
        ? `<g class="${state}">${disc(node, "", radius)}${label}</g>`
        : disc(node, "", radius / 3);
    };
    const rowLabel = (row, depth) =>
      row && level >= 0.8 * rem
        ? `<text class="label" x="${left / 2}" y="${y({ depth })}" font-size="${0.8 * rem}">${row}</text>`
        : "";
    const latest = shown.filter(
      (node) => node.parent && (node.born === position || node.undone === position),
    );
    return [
      rowAtDepth.map(rowLabel).join(""),
      `<path d="${edges(shown)}"/><path class="current" d="${edges(shown.filter(stands))}"/>`,
      latest.map((node) => disc(node, "latest", 1.6 * radius)).join(""),
      shown.map(nodeSvg).join(""),
    ].join("");
  }

  return { showsRejected, draw };
}
