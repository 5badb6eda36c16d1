// Works the jobs Odds, What if and Share as a player would, for tests/web/matchups.c.
{
  const { PANEL, saved, copied, settled, shown, find, press, type, follow, overflow } = player();
  if (sessionStorage.getItem("no storage")) {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("refused"); } });
  }

  /** @param {string} side @param {string} label @param {string} words */
  const choose = (side, label, words) => {
    const menu = /** @type {HTMLSelectElement} */ (find(`${PANEL} .side.${side} label`, label).querySelector("select"));
    menu.selectedIndex = [...menu.options].findIndex((option) => option.text === words);
    menu.dispatchEvent(new Event("change"));
    return settled();
  };

  // The command that the page shows, with the CSV that it saves.
  const keepShared = async () => {
    await press("Save as CSV");
    /** @type {unknown[]} */ (report.shared ??= []).push({ command: shown(".command"), csv: await saved[saved.length - 1].text() });
  };

  const odds = async () => {
    await settled();
    const steps = history.length;
    report.links = [...document.querySelectorAll("#site:not([hidden]) a[href]")].map((link) => link.getAttribute("href")).join(" ");
    await choose("a", "Troops", "Blades");
    await choose("b", "Troops", "Spears");
    await choose("b", "Grade", "Inferior");
    await choose("a", "Troops behind", "Ordinary psiloi");
    await press("Is uphill", `${PANEL} .side.b label`);
    report.odds = { bars: shown(".bars li"), modifiers: shown(".modifiers li"), dice: shown(".dice td"), overflow: overflow() };
    await keepShared();
    await press("Hedgehog", `${PANEL} .side.a label`);
    report.refusal = shown(".problem");
    await press("Hedgehog", `${PANEL} .side.a label`);
    await choose("b", "Troops", "Bowmen");
    for (const play of ["A shot", "Whole fight", "Whole line"]) {
      await press(play);
      await keepShared();
    }
    report.line = shown(".bars li");

    const count = saved.length;
    await press("Save a picture");
    const picture = await createImageBitmap(await until(() => saved[count]));
    const pen = /** @type {CanvasRenderingContext2D} */ (Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height }).getContext("2d"));
    pen.drawImage(picture, 0, 0);
    // Only the sides' colours, as in the bars, have much more red than blue or the reverse.
    report.coloured = pen.getImageData(0, 0, picture.width, picture.height).data.filter((red, i, all) => i % 4 === 0 && Math.abs(red - all[i + 2]) > 100).length;

    document.querySelector("[role=tab]")?.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    await settled();
    report.focused = document.activeElement?.textContent;
    await press("Whole fight");
    await press("Optional rule 11");
    await type("[type=search]", "bowmen factor foot");
    await type('[data-path="factors.Bw.foot"] input', "99");
    report.tooLarge = shown(".problem");
    await type('[data-path="factors.Bw.foot"] input', "3");
    report.whatIf = { table: shown(".result > div > .table tbody tr"), mover: shown(".movers tbody tr:first-child"), overflow: overflow() };
    await keepShared();
    await press("Copy the link");
    report.unlabelled = [...document.querySelectorAll("select, input")].filter((control) => !control.closest("label") && !control.ariaLabel).length;
    report.steps = history.length - steps;
    report.link = copied();
    sessionStorage.setItem("no storage", "yes");
  };

  const withoutStorage = async () => {
    await settled();
    report.reloaded = shown(".command");
    await press("Odds", "[role=tab]");
    report.notice = texts("#in-force").join();
    await keepShared();
    sessionStorage.removeItem("no storage");
    history.replaceState(null, "", location.pathname);
  };

  const links = async () => {
    await settled();
    report.remembered = shown(".command");
    report.alone = !document.querySelector("#site:not([hidden])");
    await follow(`job=odds&a=${encodeURIComponent("<img src=x onerror=alert(1)>")}%00%E2&play=toString&__proto__=1`);
    await follow(`job=odds&a=${encodeURIComponent("<img src=x onerror=alert(1)>")}`);
    report.damaged = { problem: shown(".problem"), images: document.images.length };
    await choose("a", "Troops", "Pikes");
    report.mended = shown(".problem") + shown(".versus b.a");
    await follow(`job=whatif&a=Kn&b=Sp&set=factors.Sp.mounted%3D3&book=${encodeURIComponent(given.book)}`);
    await keepShared();
    await press("Bring mine back", "#aside:not([hidden]) button");
    report.restored = shown(".command");
    await follow(String(report.link).split("#")[1]);
    report.linked = shown(".command");
    state.set({ book: "about: first" });
    await follow("job=odds&a=Bd");
    state.set({ book: "about: second", "army-a": "own", "list-a": "1 Kn" });
    await follow("job=armies&army-a=han");
    await press("Bring mine back", "#aside:not([hidden]) button");
    report.latest = `${state.get("book")}; ${state.get("army-a")}`;
    await press("Bring mine back", "#aside:not([hidden]) button");
    report.earlier = state.get("book");
    state.set({ "army-a": "han" });
    report.shipped = linkToJob();
  };

  drive(odds, withoutStorage, links);
}
