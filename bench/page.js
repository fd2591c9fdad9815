// Runs in the page. It pastes a puzzle, removes its last clue and undoes that, and returns the
// milliseconds from each of those two edits until the whole verdict is drawn, or at most 3 seconds.
(async (text) => {
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.body.dataset.sound) await frame();
  const bar = document.querySelector("verdict-bar");
  const time = async (edit) => {
    const started = performance.now();
    let watcher;
    await new Promise((done) => {
      watcher = new MutationObserver(() => bar.ariaBusy === "false" && done());
      watcher.observe(bar, { attributes: true });
      setTimeout(done, 3000);
      edit();
    });
    watcher.disconnect();
    await frame();
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - started;
  };
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  await time(() => document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })));
  const remove = [...document.querySelectorAll("clue-list li > button.square")].at(-1);
  if (!remove) return []; // It has only givens.
  return [await time(() => remove.click()), await time(() => document.getElementById("undo").click())];
})
