// The state of the search at any step, worked out afresh from the chain of
// steps that still stand. Nothing here touches the page.

const data = JSON.parse(document.getElementById("data").textContent);
const lastStep = data.steps.event.length - 1;

const eventAt = (step) => data.events[data.steps.event[step]];
const plural = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

// Nodes are in preorder: the subtree of v is v to lastBelow[v].
const lastBelow = Int32Array.from(data.nodes.parent.keys());
for (let v = lastBelow.length - 1; v > 0; v--) {
  const parent = data.nodes.parent[v];
  lastBelow[parent] = Math.max(lastBelow[parent], lastBelow[v]);
}

function standingSteps(step) {
  const chain = [];
  for (; step >= 0; step = data.steps.prior[step]) chain.push(step);
  return chain.reverse();
}

// variablesAt returns for each variable its remaining values, those that it
// lost in this very step, and whether it is assigned.
function variablesAt(step) {
  const variables = data.variables.map((x) => ({ values: x.domain ?? [], lost: [], assigned: false }));
  const remove = (x, values, at) => {
    if (at === step) x.lost = x.values.filter((v) => values.includes(v));
    x.values = x.values.filter((v) => !values.includes(v));
  };
  for (const at of standingSteps(step)) {
    const { kind, subject, values, related = [] } = eventAt(at);
    if (kind === "revise") remove(variables[subject], values, at);
    if (kind === "assign") {
      Object.assign(variables[subject], { values, assigned: true });
      for (const peer of related) remove(variables[peer], values, at);
    }
  }
  return variables;
}

// What has become of an option. A lost one went in this very step.
const OPEN = 0, GONE = 1, LOST = 2, CHOSEN = 3;

const colorOf = (option, position) => data.matrix.colors?.[option][position] ?? 0;

// holders[i] lists the options that hold item i, each followed by its color there.
const holders = data.matrix?.items.map(() => []);
data.matrix?.options.forEach((items, k) => items.forEach((i, at) => holders[i].push(k, colorOf(k, at))));

// A Matrix is what is left of an exact-cover problem.
class Matrix {
  constructor() {
    this.options = new Uint8Array(data.matrix.options.length);
    this.uses = new Int32Array(holders.length);
    this.closed = new Uint8Array(holders.length);
    this.chosen = [];
  }

  drop(option, fate) {
    if (this.options[option] === OPEN) this.options[option] = fate;
  }

  // close drops the options of an item, but for those that agree on a color.
  close(item, color, fate) {
    if (this.closed[item]) return;
    this.closed[item] = 1;
    const list = holders[item];
    for (let at = 0; at < list.length; at += 2) {
      if (color === 0 || list[at + 1] !== color) this.drop(list[at], fate);
    }
  }

  take(option) {
    this.options[option] = CHOSEN;
    this.chosen.push(option);
    for (const item of data.matrix.options[option]) this.uses[item]++;
  }

  choose(option, fate) {
    this.take(option);
    data.matrix.options[option].forEach((item, at) => {
      if (this.uses[item] >= data.matrix.items[item].Max) this.close(item, colorOf(option, at), fate);
    });
  }

  // starved returns an item that has too few options left, or -1.
  starved() {
    return data.matrix.items.findIndex(({ Min }, item) => {
      let missing = Min - this.uses[item];
      for (let at = 0; missing > 0 && at < holders[item].length; at += 2) {
        if (this.options[holders[item][at]] === OPEN) missing--;
      }
      return missing > 0;
    });
  }
}

// matrixAt follows Algorithm X. A branch rules out the options of its earlier
// siblings, which matters for an item that takes several.
function matrixAt(step) {
  const matrix = new Matrix();
  for (const option of data.matrix.unusable ?? []) matrix.drop(option, GONE);
  for (const option of data.matrix.required ?? []) matrix.choose(option, GONE);
  for (const at of standingSteps(step).slice(1)) {
    const { subject, values: [option] } = eventAt(at);
    const node = data.steps.node[at], fate = at === step ? LOST : GONE;
    for (let v = data.nodes.parent[node] + 1; v < node; v = lastBelow[v] + 1) {
      matrix.drop(eventAt(data.nodes.step[v]).values[0], fate);
    }
    if (option < 0) matrix.close(subject, 0, fate);
    else matrix.choose(option, fate);
  }
  return matrix;
}

// matrixOf reads a model whose variable k is 1 if option k is chosen.
function matrixOf(variables) {
  const matrix = new Matrix();
  data.matrix.options.forEach((_, option) => {
    const { values, lost } = variables[option];
    if (!values.includes(1)) matrix.drop(option, lost.includes(1) ? LOST : GONE);
    else if (values.length === 1) matrix.take(option);
  });
  data.matrix.items.forEach(({ Max }, item) => (matrix.closed[item] = matrix.uses[item] >= Max));
  return matrix;
}

// cellsOf reads a matrix whose first options put each digit in each cell.
function cellsOf(matrix) {
  const size = data.grid.symbols.length, { lowest } = data.grid;
  return data.grid.cells.map((_, cell) => {
    const digits = (fate) => data.grid.symbols.map((_, d) => d + lowest).filter((d) => matrix.options[cell * size + d - lowest] === fate);
    const chosen = digits(CHOSEN), assigned = chosen.length > 0;
    return { values: assigned ? chosen : digits(OPEN), lost: digits(LOST), assigned };
  });
}

// stateAt returns all that the views show. Of subject and item, one is -1.
function stateAt(step) {
  const event = eventAt(step);
  const state = { step, event, subject: event.subject, related: event.related ?? [], item: -1, trouble: "" };
  state.solved = data.nodes.solvedAt[data.steps.node[step]] === step;
  if (data.variables) {
    state.variables = variablesAt(step);
    state.matrix = data.matrix && matrixOf(state.variables);
    const empty = state.variables.findIndex((x) => x.values.length === 0);
    if (empty >= 0) state.trouble = `Nothing is left for ${data.variables[empty].name}: a dead end.`;
  } else if (data.matrix) {
    Object.assign(state, { matrix: matrixAt(step), item: event.subject, subject: -1 });
    state.starved = state.matrix.starved();
    if (state.starved >= 0) state.trouble = `Item ${data.matrix.items[state.starved].Name} can no longer be covered: a dead end.`;
    if (data.grid) {
      state.variables = cellsOf(state.matrix);
      if (step > 0) state.subject = Math.floor(event.values[0] / data.grid.symbols.length);
    }
  }
  return state;
}
