// Put at the top of a replay by page.c. It works the page as a reader would, and reports what it sees.

// Headless Chromium hurries timers but not frames, so frames are made timers.
window.requestAnimationFrame = (callback) => setTimeout(() => callback(performance.now()), 50);
// So are changes of size, which are otherwise told with the next real frame, early or late by chance.
window.ResizeObserver = /** @type {any} */ (class {
  /** @param {() => void} callback */
  constructor(callback) {
    this.callback = callback;
  }

  /** @param {Element} element */
  observe(element) {
    let told = "";
    setInterval(() => {
      const size = `${element.clientWidth} ${element.clientHeight}`;
      if (size !== told) this.callback();
      told = size;
    }, 50);
  }
});

/**
 * The dice shown beside each loss, and every label that is cut off in any of those steps.
 * @param {(at: number) => number} scrub
 */
async function readLosses(scrub) {
  const clipped = new Set();
  report.losses = steps.flatMap((step, at) => {
    if (!isLoss(step)) return [];
    scrub(at);
    for (const node of document.querySelectorAll("nav button, #lens button, .score .name, .score .state, #scores h2, h1")) {
      if (node.scrollWidth > node.clientWidth || node.getBoundingClientRect().right > innerWidth) clipped.add(node.textContent);
    }
    return [{ at, dice: texts("#now .fighter .die").map(Number), states: texts(".score .state").join() }];
  });
  report.clipped = [...clipped].join();
  report.scores = texts("#scores .caption, #scores h2").join("|");
  report.key = texts("#samples div, #key p:not([hidden])").join("|");
}

/**
 * Scrolls the story, and taps the log, the timeline and an element that is about to be lost.
 * @param {(at: number) => number} scrub
 * @param {() => number} shown
 * @param {() => Promise<string>} picture
 */
async function tapAbout(scrub, shown, picture) {
  /** @type {(id: string, type: string, x: number, y: number) => void} */
  const tap = (id, type, x, y) => {
    const { left, top } = byId(id, HTMLElement).getBoundingClientRect();
    byId(id, HTMLElement).dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX: left + x, clientY: top + y }));
  };
  const loss = steps.findIndex((step) => step.kind === "lost"), story = byId("story", HTMLElement);
  scrub(loss);
  story.scrollTop = byId("now", HTMLElement).scrollTop = 1000;
  report.scrolled = story.scrollTop > 0;
  scrub(loss + 1);
  report.textInSight = (document.querySelector("#now .text")?.getBoundingClientRect().top ?? 0) > story.getBoundingClientRect().top;

  const visits = history.length;
  scrub(boundSteps[0]);
  byId("log", HTMLElement).querySelectorAll("a")[1].click();
  await wait(1000);
  report.logged = shown();
  report.visits = history.length - visits;

  const second = numberedBounds()[1];
  tap("ticks", "click", acrossTimeline(second) + 5, 7);
  report.numbered = [second, shown()];

  scrub(loss - 1);
  const unmarked = await picture(), doomed = stateAt(loss - 1).stands[steps[loss].actors?.[0] ?? 0];
  const [x, y] = battleMap.camera.toScreen(doomed), pointed = byId("pointed", HTMLElement);
  tap("map", "pointerdown", x, y), tap("map", "pointerup", x, y);
  report.named = !pointed.hidden && pointed.innerText.includes(doomed.troop);
  report.marked = (await picture()) !== unmarked;
  scrub(loss);
  report.nameGoes = pointed.hidden;
}

addEventListener("load", async () => {
  const shown = () => Number(/step (\d+)/.exec(texts("#now .place").join())?.[1]);
  /** @param {string} id */
  const click = (id) => (byId(id, HTMLElement).click(), shown());
  /** @param {string} key */
  const press = (key, shiftKey = false) => (dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey })), shown());
  const canvas = byId("map", HTMLCanvasElement), scrubber = byId("scrubber", HTMLInputElement);
  const picture = async () => (await wait(1500), canvas.toDataURL());
  /** @param {number} at */
  const scrub = (at) => ((scrubber.value = String(at)), scrubber.dispatchEvent(new Event("input")), shown());
  /** @type {(type: string, clientX: number) => boolean} */
  const point = (type, clientX) => canvas.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX, clientY: 300 }));

  try {
    report.linked = shown();
    report.home = press("Home");
    click("whole");
    const deployment = await picture();
    report.stepped = [click("forward"), press("ArrowRight"), click("back"), press("ArrowLeft")];
    report.bounds = [click("bound-forward"), press("ArrowRight", true), click("bound-back")];
    report.combat = click("next-combat");
    report.dice = texts("#now .fighter .die").map(Number);
    report.loss = (press("Home"), click("next-loss"));
    report.scrubbed = scrub(9);

    click("play");
    await wait(4000);
    const played = click("play");
    await wait(4000);
    report.played = [played, shown()];
    report.address = location.hash;
    scrub(9);
    byId("speed", HTMLSelectElement).value = "4";
    press(" ");
    await wait(4000);
    report.hurried = press(" ");
    location.hash = "#step=5";
    await new Promise((resolve) => addEventListener("hashchange", resolve));
    report.relinked = shown();

    report.end = press("End");
    report.ending = texts("#now .text")[0];
    report.movesShow = (await picture()) !== deployment;
    report.armies = record.armies.map((_, army) => ({
      side: Number(Boolean(document.querySelector(`.second [data-army="${army}"]`))),
      names: texts(`[data-army="${army}"] .name`),
      losses: texts(`[data-army="${army}"] .losses`),
    }));
    report.inSight = [...document.querySelectorAll(".score, nav button, #speed, #map, #now .text")].every((node) => {
      const box = node.getBoundingClientRect();
      return box.width > 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    });
    press("Home");
    report.goesBack = (await picture()) === deployment;
    click("zoom-in");
    const zoomed = await picture();
    point("pointerdown", 100), point("pointermove", 160), point("pointerup", 160);
    report.zoomsAndPans = zoomed !== deployment && (await picture()) !== zoomed;

    // The first step of each kind is drawn, so that none can hold an error.
    click("follow");
    for (const kind of new Set(steps.map((step) => step.kind))) {
      scrub(steps.findIndex((step) => step.kind === kind) - 1);
      click("forward");
      await wait(200);
    }
    await readLosses(scrub);
    await tapAbout(scrub, shown, picture);
    report.titles = [document.title, ...texts("header h1, header p")];
    report.injected = document.querySelectorAll("img").length;
  } catch (error) {
    report.errors.push(String(error));
  }
  sendReport();
});
