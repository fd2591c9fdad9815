// Position k is the grid before step k, with that step marked on it. The last has none.
const byId = id => document.getElementById(id);
const items = [...byId("steps").children];
const numbers = new Map(board.names.map((name, i) => [name, i]));
const overlay = add(byId("picture").querySelector("svg"), "g", {id: "overlay"});
let current = 0;

function add(parent, tag, attributes) {
  const element = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function positionAt(k) {
  const digits = [...path.start.digits], candidates = path.start.candidates.map(list => new Set(list));
  for (const step of path.steps.slice(0, k)) {
    for (const c of step.removed) candidates[numbers.get(c.cell)].delete(c.digit);
    for (const c of step.placed) digits[numbers.get(c.cell)] = c.digit;
  }
  return {digits, candidates};
}

function center(i) {
  return {x: (board.cells[i].Column + 0.5) * board.side, y: (board.cells[i].Row + 0.5) * board.side};
}

function spot(i, digit) {
  const {x, y} = center(i), offset = board.offsets[digit - board.lowest];
  return {x: x + offset.X, y: y + offset.Y};
}

function write(digit, at, size, kind) {
  add(overlay, "text", {...at, dy: "0.35em", "font-size": size, class: kind}).textContent = board.symbols[digit - board.lowest];
}

function ring(list, kind) {
  for (const c of list) {
    const {x, y} = spot(numbers.get(c.cell), c.digit);
    add(overlay, "circle", {cx: x, cy: y, r: board.markSize * 0.6, class: kind});
  }
}

// paint draws the current position, with so many lines of its step's chain.
function paint(lines = Infinity) {
  overlay.replaceChildren();
  const step = path.steps[current];
  if (step) {
    for (const name of new Set(step.cells)) {
      const {x, y} = center(numbers.get(name)), side = board.side - 3;
      add(overlay, "rect", {x: x - side / 2, y: y - side / 2, width: side, height: side, class: "basis"});
    }
    for (const line of (step.chain ?? []).slice(0, lines)) {
      ring(line.removed, "denied");
      ring(line.placed, "supposed");
    }
    if (lines === Infinity) {
      ring(step.removed, "removed");
      ring(step.placed, "placed");
    }
  }
  const {digits, candidates} = positionAt(current);
  digits.forEach((digit, i) => {
    if (digit === board.blank) candidates[i].forEach(d => write(d, spot(i, d), board.markSize, "mark"));
    else if (board.givens[i] === board.blank) write(digit, center(i), board.digitSize, "digit");
  });
}

function go(k) {
  items[current]?.removeAttribute("aria-current");
  current = Math.max(0, Math.min(k, items.length));
  const item = items[current];
  if (item) {
    item.setAttribute("aria-current", "true");
    const list = byId("steps"), top = item.offsetTop - 12;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + item.offsetHeight + 24 - list.clientHeight));
  }
  byId("position").textContent = item ? `step ${current + 1} of ${items.length}` : "the end";
  byId("scrub").value = current;
  byId("back").disabled = current === 0;
  byId("forward").disabled = !item;
  paint();
}

items.forEach((item, k) => {
  item.onclick = () => k === current || go(k);
  item.querySelectorAll("li").forEach((line, n) => {
    line.onpointerenter = line.onfocus = () => paint(n + 1);
    line.onpointerleave = line.onblur = () => paint();
  });
});
byId("back").onclick = () => go(current - 1);
byId("forward").onclick = () => go(current + 1);
byId("hardest").onclick = () => go(path.steps.reduce((best, step, k) => step.rating > path.steps[best].rating ? k : best, 0));
byId("scrub").oninput = event => go(event.target.valueAsNumber);
onkeydown = event => {
  const to = {ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: items.length}[event.key];
  if (to !== undefined && !event.altKey && !event.metaKey) {
    event.preventDefault();
    go(to);
  }
};
go(0);
