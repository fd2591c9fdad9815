// The views of a Sudoku, a tiling and a table of variables. Each is made once
// from its section of the page, and is a function that shows a state.

const palette = { ink: "#1d2330", muted: "#667085", faint: "#c3c9d4", accent: "#1d62d1", good: "#1f9254", bad: "#d9534a" };

function svgElement(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

function htmlElement(name, text, className = "") {
  return Object.assign(document.createElement(name), { textContent: text, className });
}

// blank sizes a canvas to its box and returns its cleared context, in CSS pixels.
function blank(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { font: `11px ${getComputedStyle(canvas).fontFamily}`, textAlign: "center", textBaseline: "middle" });
  return { pen, width, height };
}

const shorten = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

function roleOf(state, index) {
  if (state.variables[index].values.length === 0) return "empty";
  if (index === state.subject) return "subject";
  return state.related.includes(index) ? "related" : "";
}

function tally(variables, place, value) {
  const open = variables.filter((x) => x.values.length > 1);
  const values = open.reduce((sum, x) => sum + x.values.length, 0);
  return `${plural(open.length, place)} undecided, with ${plural(values, value)} left.`;
}

function gridView(section) {
  const { cells, side, givens, lowest, symbols, offsets, digitSize, markSize, singles } = data.grid;
  const groups = cells.map(({ Row, Column }) =>
    svgElement("g", { transform: `translate(${(Column + 0.5) * side} ${(Row + 0.5) * side})`, "data-cell": `r${Row + 1}c${Column + 1}` }));
  section.querySelector("svg").append(...groups);
  const letter = (digit, { X, Y }, size, className) =>
    svgElement("text", { x: X, y: Y + 0.35 * size, "font-size": size, class: className }, symbols[digit - lowest]);
  const mark = (className) => (digit) => letter(digit, offsets[digit - lowest], markSize, className);

  function letters({ values, lost, assigned }, solved) {
    if (assigned || solved) return [letter(values[0], { X: 0, Y: 0 }, digitSize, "assigned")];
    if (singles && values.length === 1 && lost.length === 0) return [letter(values[0], { X: 0, Y: 0 }, digitSize, "single")];
    return [...values.map(mark("open")), ...lost.map(mark("lost"))];
  }

  const shown = [];
  return (state) => {
    groups.forEach((group, cell) => {
      const x = state.variables[cell], role = roleOf(state, cell);
      const key = [role, x.values, x.lost, x.assigned, state.solved].join("|");
      if (shown[cell] === key) return;
      shown[cell] = key;
      group.setAttribute("class", role);
      group.replaceChildren(svgElement("rect", { x: -side / 2, y: -side / 2, width: side, height: side }));
      if (givens[cell] < lowest) group.append(...letters(x, state.solved));
    });
    section.querySelector(".note").textContent = tally(state.variables.slice(0, cells.length), "cell", "digit");
  };
}

function boardView(section) {
  const tiles = section.querySelector("svg").appendChild(svgElement("g", {}));
  return ({ matrix }) => {
    tiles.replaceChildren();
    for (const option of matrix.chosen) {
      const tile = svgElement("path", { class: "tile", d: data.board.outlines[option], fill: data.board.colors[option] });
      tiles.appendChild(tile).append(svgElement("title", {}, data.matrix.names[option]));
    }
    section.querySelector(".note").textContent = `${plural(matrix.chosen.length, "piece")} on the board.`;
  };
}

function variablesView(section) {
  const rows = data.variables.map(({ name, labels = [] }) => {
    const row = { term: htmlElement("dt", name), chips: labels.map((label) => htmlElement("span", label)) };
    const values = htmlElement("dd", "");
    values.append(...row.chips);
    section.querySelector("dl").append(row.term, values);
    return row;
  });
  return (state) => {
    rows.forEach(({ term, chips }, index) => {
      const { values, lost, assigned } = state.variables[index], open = new Set(values);
      term.className = roleOf(state, index);
      chips.forEach((chip, at) => {
        const value = data.variables[index].domain[at];
        const look = open.has(value) ? (assigned || state.solved ? "assigned" : "open") : lost.includes(value) ? "lost" : "";
        if (chip.className !== look) chip.className = look;
      });
    });
    section.querySelector(".note").textContent = tally(state.variables, "variable", "value");
  };
}
