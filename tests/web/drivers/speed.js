// Times the calculator as a player meets it, for tests/bench/calculator.c.

{
  const shownAnswer = () => document.querySelector(".result")?.textContent;

  /** @returns {Promise<number>} when the answer on the page next changes */
  const nextAnswer = () => new Promise((resolve) => {
    const before = shownAnswer();
    const observer = new MutationObserver(() => {
      if (!shownAnswer() || shownAnswer() === before) return;
      observer.disconnect();
      document.body.getBoundingClientRect(); // laying it out counts too
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, childList: true });
  });
  const firstAnswer = nextAnswer();

  drive(async () => {
    report.first = await firstAnswer;
    await until(() => document.querySelector(".side.b:enabled"));
    const troops = /** @type {HTMLSelectElement} */ (document.querySelector(".side.a select"));
    const changes = [];
    for (let i = 0; i < given.changes; i++) {
      await wait(200);
      const [answered, began] = [nextAnswer(), performance.now()];
      troops.selectedIndex = (troops.selectedIndex + 1) % given.types;
      troops.dispatchEvent(new Event("change"));
      changes.push((await answered) - began);
    }
    report.changes = changes;

    const runs = [];
    for (const workers of [1, navigator.hardwareConcurrency]) {
      const began = performance.now();
      const reply = await engine.askLong({ args: given.battles }, { workers, onProgress() {} });
      runs.push({ workers, time: performance.now() - began, csv: reply?.csv });
    }
    report.runs = runs;
  });
}
