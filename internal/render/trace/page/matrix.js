// The view of an exact-cover matrix. One that fits with its names is shown
// whole, with what is gone faded; a larger one shrinks to what is left.

function matrixView(section) {
  const { items, options, names } = data.matrix;
  const LEGIBLE = 13, LARGEST = 34, LETTER = 7;
  const longest = (texts) => texts.reduce((most, text) => Math.max(most, Math.min(text.length, 16)), 0) * LETTER + 10;
  const nameWidth = longest(names ?? []), headHeight = Math.max(20, longest(items.map((item) => item.Name)));

  function drawColumns(pen, state, columns, x, y, bottom) {
    columns.forEach((item, at) => {
      const left = x.margin + at * x.pitch;
      const shade = item === state.starved ? "#fde8e6" : item === state.item ? "#fff3c4" : items[item].Primary ? "" : "#f1f3f6";
      if (shade) Object.assign(pen, { fillStyle: shade }).fillRect(left, 0, x.pitch + 0.5, bottom);
      if (y.margin === 0) return;
      pen.save();
      pen.fillStyle = state.matrix.closed[item] ? palette.faint : palette.ink;
      pen.translate(left + x.pitch / 2, y.margin - 8);
      if (headHeight - 10 > x.pitch) {
        pen.rotate(-Math.PI / 2);
        pen.textAlign = "left";
      }
      pen.fillText(shorten(items[item].Name, 16), 0, 0);
      pen.restore();
    });
  }

  function drawRow(pen, option, fate, top, place, x, y) {
    const ink = [palette.ink, "#dde1e8", palette.bad, palette.accent][fate], middle = top + y.pitch / 2;
    if (fate === CHOSEN) {
      pen.fillStyle = "#1d62d122";
      pen.fillRect(0, top + 1, x.margin + place.size * x.pitch, y.pitch - 2);
    }
    pen.fillStyle = ink;
    pen.textAlign = "left";
    if (x.margin > 0) pen.fillText(shorten(names[option], 16), 4, middle);
    pen.textAlign = "center";
    options[option].forEach((item, at) => {
      if (!place.has(item)) return;
      const left = x.margin + place.get(item) * x.pitch;
      if (Math.min(x.pitch, y.pitch) < LEGIBLE) {
        pen.fillRect(left, top, Math.max(1, x.pitch * 0.8), Math.max(1, y.pitch * 0.8));
      } else if (colorOf(option, at)) {
        pen.fillText(data.matrix.palette[colorOf(option, at)], left + x.pitch / 2, middle, x.pitch - 2);
      } else {
        pen.beginPath();
        pen.arc(left + x.pitch / 2, middle, Math.min(x.pitch, y.pitch) / 4, 0, 2 * Math.PI);
        pen.fill();
      }
    });
  }

  return (state) => {
    const { matrix } = state, { pen, width, height } = blank(section.querySelector("canvas"));
    const openColumns = [...items.keys()].filter((item) => !matrix.closed[item]);
    const openRows = [...options.keys()].filter((option) => matrix.options[option] === OPEN);
    const fitAcross = (list) => list.length * LEGIBLE <= width - nameWidth;
    const fitDown = (list) => list.length * LEGIBLE <= height - headHeight;
    const whole = fitAcross(items) && fitDown(options);
    const columns = whole ? [...items.keys()] : openColumns, rows = whole ? [...options.keys()] : openRows;
    const x = { margin: fitDown(rows) ? nameWidth : 0 }, y = { margin: fitAcross(columns) ? headHeight : 0 };
    x.pitch = Math.min(LARGEST, (width - x.margin) / columns.length);
    y.pitch = Math.min(LARGEST, (height - y.margin) / rows.length);
    drawColumns(pen, state, columns, x, y, y.margin + rows.length * y.pitch);
    const place = new Map(columns.map((item, at) => [item, at]));
    for (let at = 0; at < rows.length; at += Math.max(1, Math.floor(1 / y.pitch))) {
      drawRow(pen, rows[at], matrix.options[rows[at]], y.margin + at * y.pitch, place, x, y);
    }
    section.querySelector(".note").textContent = `${plural(openColumns.length, "item")} and ${plural(openRows.length, "option")} left.`;
    section.querySelector("#chosen").textContent = `Chosen: ${matrix.chosen.map((option) => names[option]).join(", ") || "nothing"}`;
  };
}
