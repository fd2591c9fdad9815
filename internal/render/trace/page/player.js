// The controls. They only move the position; a frame then shows it.

const byId = (id) => document.getElementById(id);
const player = { step: 0, playing: false, clock: 0, owed: 0, pending: false };

const views = [treeView(byId("tree"), seek)];
if (data.grid) views.push(gridView(byId("picture")));
if (data.board) views.push(boardView(byId("picture")));
if (data.matrix) views.push(matrixView(byId("matrix")));
if (byId("variables")) views.push(variablesView(byId("variables")));

function show() {
  const state = stateAt(player.step), line = byId("line");
  line.replaceChildren(state.event.text);
  if (state.trouble) line.append(" ", htmlElement("b", state.trouble));
  if (state.solved) line.append(" ", htmlElement("b", "This is a solution.", "solved"));
  else if (state.step === lastStep) line.append(" ", htmlElement("b", data.ending, "ending"));
  byId("step").textContent = byId("scrub").value = state.step;
  for (const button of document.querySelectorAll("[data-step]")) button.ariaCurrent = Number(button.dataset.step) === state.step;
  for (const view of views) view(state);
}

function frame(now) {
  player.pending = false;
  const before = player.step, playing = player.playing;
  if (playing) {
    player.owed += (Math.min(Math.max(now - player.clock, 0), 250) / 1000) * byId("speed").value;
    player.clock = now;
    player.step = Math.min(lastStep, player.step + Math.floor(player.owed));
    player.owed %= 1;
    play(player.step < lastStep);
  }
  if (!playing || player.step !== before) show();
}

function requestFrame() {
  if (!player.pending) requestAnimationFrame(frame);
  player.pending = true;
}

function play(on) {
  player.playing = byId("play").ariaPressed = on;
  byId("line").ariaLive = on ? "off" : "polite";
  requestFrame();
}

function seek(step) {
  player.step = Math.max(0, Math.min(lastStep, step));
  play(false);
}

byId("play").onclick = () => {
  if (player.step === lastStep) player.step = 0;
  player.clock = performance.now();
  play(!player.playing);
};
byId("first").onclick = () => seek(0);
byId("back").onclick = () => seek(player.step - 1);
byId("forward").onclick = () => seek(player.step + 1);
byId("last").onclick = () => seek(lastStep);
byId("scrub").oninput = (e) => seek(e.target.valueAsNumber);
for (const button of document.querySelectorAll("[data-step]")) button.onclick = () => seek(Number(button.dataset.step));

const keys = { " ": "play", Home: "first", End: "last", "+": "in", "=": "in", "-": "out", 0: "fit" };
addEventListener("keydown", (e) => {
  if (e.ctrlKey || e.metaKey || e.altKey || e.target === byId("speed")) return;
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[e.key];
  if (direction) seek(player.step + direction * (e.shiftKey ? 100 : 1));
  else if (keys[e.key]) byId(keys[e.key]).click();
  else return;
  e.preventDefault();
});
// Space plays, and must not also press whichever button has the focus.
addEventListener("keyup", (e) => e.key === " " && e.target !== byId("speed") && e.preventDefault());
addEventListener("resize", requestFrame);

byId("step").style.setProperty("--digits", `${String(lastStep).length}ch`);
show();
