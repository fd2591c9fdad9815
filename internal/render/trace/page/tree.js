// The view of the search tree, as far as it has grown. Each leaf has a column,
// and each other node is centered over its children. A subtree that is narrower
// than a pixel or two is drawn as one stroke, so a frame costs about the same at any size.

function treeView(section, jump) {
  const { parent, label, step: madeAt, solvedAt } = data.nodes;
  const canvas = section.querySelector("canvas");
  const MARGIN = 22, ROW = 40, LABELED_ROW = 22, LETTER = 6.5;
  const labelWidth = label.reduce((most, text) => Math.max(most, Math.min(text.length, 16)), 0) * LETTER + 14;

  const depth = new Int32Array(parent.length);
  for (let v = 1; v < parent.length; v++) depth[v] = depth[parent[v]] + 1;
  const solutions = [...parent.keys()].filter((v) => solvedAt[v] >= 0);

  // For each node that has grown: its column, the first and last column below
  // it, and the greatest depth below it.
  const column = new Float64Array(parent.length);
  const [first, last, deepest, lastChild] = [0, 0, 0, 0].map(() => new Int32Array(parent.length));
  let grown = 0, step = 0;

  function grow() {
    let count = Math.max(grown, 1);
    while (count < parent.length && madeAt[count] <= step) count++;
    while (madeAt[count - 1] > step) count--;
    if (count === grown) return;
    grown = count;
    lastChild.fill(0, 0, grown);
    for (let v = 0, leaves = 0; v < grown; v++) {
      first[v] = leaves;
      deepest[v] = depth[v];
      if (v > 0) lastChild[parent[v]] = v;
      if (v + 1 === grown || parent[v + 1] !== v) leaves++;
    }
    for (let v = grown - 1; v >= 0; v--) {
      const child = lastChild[v];
      column[v] = child ? (column[v + 1] + column[child]) / 2 : first[v];
      last[v] = child ? last[child] : first[v];
      if (v > 0) deepest[parent[v]] = Math.max(deepest[parent[v]], deepest[v]);
    }
  }

  // The camera has two axes. On each, position p is at offset + p * pitch.
  let zoom = 1;
  const across = { offset: 0, pitch: 1 }, down = { offset: 0, pitch: 1 };
  const xOf = (v) => across.offset + column[v] * across.pitch, yOf = (v) => down.offset + depth[v] * down.pitch;

  // aim sets the pitches for the zoom, and keeps the point x, y in its place.
  function aim(x, y) {
    const set = (axis, room, span, widest, anchor) => {
      const pitch = Math.min(widest, (zoom * (room - 2 * MARGIN)) / (span + 1));
      const inset = MARGIN + pitch / 2, spare = room - 2 * inset - span * pitch;
      const offset = anchor - ((anchor - axis.offset) * pitch) / axis.pitch;
      axis.pitch = pitch;
      axis.offset = spare >= -1 ? inset + (axis === across ? spare / 2 : -pitch / 2) : Math.min(inset, Math.max(inset + spare, offset));
    };
    set(across, canvas.clientWidth, last[0], labelWidth + 8, x);
    set(down, canvas.clientHeight, deepest[0], ROW, y);
  }

  // eachVisible calls visit(v, folded) for the nodes in view.
  function eachVisible(visit) {
    for (let v = 0; v < grown; ) {
      const left = across.offset + first[v] * across.pitch, right = across.offset + last[v] * across.pitch;
      const outside = right < -labelWidth || left > canvas.clientWidth + labelWidth || yOf(v) > canvas.clientHeight + ROW;
      const folded = outside || (across.pitch < 1.5 && right - left < 1.5);
      visit(v, folded && !outside);
      v = folded ? lastBelow[v] + 1 : v + 1;
    }
  }

  function traceEdge(pen, v) {
    const fork = yOf(v) - down.pitch / 2;
    pen.moveTo(xOf(parent[v]), yOf(parent[v]));
    pen.lineTo(xOf(parent[v]), fork);
    pen.lineTo(xOf(v), fork);
    pen.lineTo(xOf(v), yOf(v));
  }

  // drawTwigs paints every edge. Rectangles are much cheaper than paths.
  function drawTwigs(pen) {
    const thin = across.pitch < 3 ? 0.6 : 1;
    pen.fillStyle = "#98a0ae";
    eachVisible((v, folded) => {
      const x = xOf(v), y = yOf(v), half = down.pitch / 2, forks = lastChild[v] > 0 && !folded;
      const top = v > 0 ? y - half : y, bottom = folded ? y + (deepest[v] - depth[v]) * down.pitch : forks ? y + half : y;
      pen.fillRect(x - thin / 2, top, thin, bottom - top);
      if (forks) pen.fillRect(xOf(v + 1), y + half - thin / 2, xOf(lastChild[v]) - xOf(v + 1), thin);
    });
  }

  // drawPaths paints the way from the root to some nodes, and returns the nodes on it.
  function drawPaths(pen, ends, color) {
    const nodes = new Set();
    pen.beginPath();
    for (let v of ends) {
      for (; v >= 0 && !nodes.has(v); v = parent[v]) {
        nodes.add(v);
        if (v > 0) traceEdge(pen, v);
      }
    }
    Object.assign(pen, { strokeStyle: color, lineWidth: ends.length > 20 ? 1 : 2 }).stroke();
    return nodes;
  }

  function drawNode(pen, v, edge, fill, radius) {
    const text = shorten(label[v], 16), labeled = across.pitch >= labelWidth && down.pitch >= LABELED_ROW;
    const width = labeled ? pen.measureText(text).width + 12 : 2 * radius, height = labeled ? 18 : 2 * radius;
    pen.beginPath();
    pen.roundRect(xOf(v) - width / 2, yOf(v) - height / 2, width, height, labeled ? 6 : radius);
    Object.assign(pen, { fillStyle: labeled ? fill : edge, strokeStyle: edge, lineWidth: radius > 4 ? 2 : 1 }).fill();
    if (!labeled) return;
    pen.stroke();
    Object.assign(pen, { fillStyle: palette.ink }).fillText(text, xOf(v), yOf(v) + 0.5);
  }

  function draw() {
    const { pen } = blank(canvas), current = data.steps.node[step];
    const found = solutions.filter((v) => solvedAt[v] <= step), solved = new Set(found);
    drawTwigs(pen);
    const open = drawPaths(pen, [current], palette.accent), fertile = drawPaths(pen, found.slice(-2000), palette.good);
    const colors = (v) =>
      solved.has(v) ? [palette.good, "#8fdcab"]
      : fertile.has(v) && v !== current ? [palette.good, "#e0f5e6"]
      : open.has(v) ? [palette.accent, "#e1ecfd"]
      : lastChild[v] ? ["#98a0ae", "#f1f3f6"] : [palette.bad, "#fde8e6"];
    const radius = Math.min(3.5, across.pitch / 3, down.pitch / 3);
    if (radius >= 1.5) eachVisible((v) => drawNode(pen, v, ...colors(v), radius));
    for (const v of found.slice(-200)) drawNode(pen, v, ...colors(v), 3);
    drawNode(pen, current, ...colors(current), 5);
    canvas.classList.toggle("zoomed", zoom > 1);
    canvas.dataset.zoom = zoom;
    section.querySelector(".note").textContent =
      `${plural(grown - 1, "node")} and ${plural(found.length, "solution")} so far; now at depth ${depth[current]}.`;
  }

  // nodeAt returns the node nearest to a point, or -1 if none is near.
  function nodeAt(x, y) {
    let nearest = -1, least = 14;
    const halfLabel = across.pitch >= labelWidth ? labelWidth / 2 - 10 : 0;
    for (let v = 0; v < grown; v++) {
      const dy = Math.abs(yOf(v) - y);
      const distance = dy < least ? Math.hypot(Math.max(0, Math.abs(xOf(v) - x) - halfLabel), dy) : least;
      if (distance < least) [nearest, least] = [v, distance];
    }
    return nearest;
  }

  // zoomBy zooms about a point, or else about the current node.
  function zoomBy(factor, x = xOf(data.steps.node[step]), y = yOf(data.steps.node[step])) {
    const closest = Math.max(((last[0] + 1) * (labelWidth + 8)) / (canvas.clientWidth - 2 * MARGIN), ((deepest[0] + 1) * ROW) / (canvas.clientHeight - 2 * MARGIN));
    zoom = Math.max(1, Math.min(zoom * factor, closest * 1.001));
    aim(x, y);
    draw();
  }

  let drag = null;
  canvas.onpointerdown = (e) => {
    drag = { x: e.offsetX, y: e.offsetY, moved: 0 };
    canvas.setPointerCapture(e.pointerId);
  };
  canvas.onpointermove = (e) => {
    if (!drag) {
      const v = nodeAt(e.offsetX, e.offsetY);
      canvas.title = v < 0 ? "" : `${label[v]} (step ${madeAt[v]})`;
      canvas.classList.toggle("pointing", v >= 0);
      return;
    }
    const dx = e.offsetX - drag.x, dy = e.offsetY - drag.y;
    drag = { x: e.offsetX, y: e.offsetY, moved: drag.moved + Math.hypot(dx, dy) };
    across.offset += dx;
    down.offset += dy;
    zoomBy(1);
  };
  canvas.onpointerup = (e) => {
    const v = drag?.moved < 5 ? nodeAt(e.offsetX, e.offsetY) : -1;
    drag = null;
    if (v >= 0) jump(madeAt[v]);
  };
  canvas.onpointercancel = () => (drag = null);
  canvas.addEventListener("wheel", (e) => {
    if (zoom > 1 || e.deltaY < 0) e.preventDefault();
    zoomBy(Math.exp(-e.deltaY * (e.deltaMode ? 0.08 : 0.004)), e.offsetX, e.offsetY);
  }, { passive: false });
  section.querySelector("#in").onclick = () => zoomBy(2);
  section.querySelector("#out").onclick = () => zoomBy(0.5);
  section.querySelector("#fit").onclick = () => zoomBy(0);

  // Showing a step brings its node into view.
  return (state) => {
    step = state.step;
    grow();
    aim(0, 0);
    const current = data.steps.node[step];
    const reveal = (at, room) => (at < MARGIN || at > room - MARGIN ? room / 2 - at : 0);
    across.offset += reveal(xOf(current), canvas.clientWidth);
    down.offset += reveal(yOf(current), canvas.clientHeight);
    aim(0, 0);
    draw();
  };
}
