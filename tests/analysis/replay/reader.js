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
  const point = (type, clientX) => canvas.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX, clientY: 400 }));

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
    report.titles = [document.title, ...texts("header h1, header p")];
    report.injected = document.querySelectorAll("img").length;
  } catch (error) {
    report.errors.push(String(error));
  }
  sendReport();
});
