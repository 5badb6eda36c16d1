// Works the jobs Rules and Armies as a player would, for tests/web/armies.c.
{
  const { PANEL, saved, settled, shown, find, press, type, follow, overflow } = player();
  const lastSaved = () => saved[saved.length - 1].text();
  /** @type {(selector: string) => any} */
  const one = (selector) => document.querySelector(`${PANEL} ${selector}`);
  const finished = () => until(() => /Finished|Cancelled/.test(shown(".run [role=status]")) || shown(".run .problem"));

  /** @param {string} within @param {string} name @param {BlobPart} content */
  const open = (within, name, content) => {
    const chosen = new DataTransfer(), input = one(`${within} [type=file]`);
    chosen.items.add(new File([content], name));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
  };

  /** @param {string} name @param {string} value */
  const choose = (name, value) => {
    Object.assign(one(`select[name=${name}]`), { value }).dispatchEvent(new Event("change"));
    return settled();
  };

  const rules = async () => {
    await settled();
    const steps = history.length, sheet = () => one(".playsheet")?.contentDocument;
    report.sheet = await until(() => sheet()?.querySelector("h1")?.textContent);
    open(".book", "my book.yaml", Uint8Array.from(given.book));
    await until(() => shown(".book [role=status]").startsWith("Your book"));
    open(".book", "bad.yaml", "factors.Kn.foot: many");
    report.badBook = await until(() => shown(".book .problem"));

    await press("Correct the rules");
    one(".lookup [value=yes]").click();
    await settled();
    await type("[type=search]", "factor bowmen against foot");
    report.found = shown(".lookup legend");
    await type(".its-number", "99");
    report.tooLarge = shown(".lookup .problem");
    await type(".its-number", "4");
    await type(".its-number", "+3");
    report.rulesOverflow = overflow();
    await press("Save the book");
    report.book = await lastSaved();
    await press("Read the playsheet");
    await press("Save it");
    report.savedSheet = await lastSaved();
    report.steps = history.length - steps;
  };

  const lists = async () => {
    await settled();
    await press("Correct the rules");
    await press("Show only what");
    report.answered = [...document.querySelectorAll(`${PANEL} .lookup`)].map((form) =>
      [...form.querySelectorAll("input")].filter((input) => input.checked || input.matches(".its-number")).map((input) => input.value).join(" ").trim()).sort().join("|");

    await press("Armies", "[role=tab]");
    report.shipped = shown(".total");
    await press("Paste a list");
    await type(".army-a textarea", "C-in-C Kn(O)\n3 wibbles\n");
    report.unread = shown(".army-a .at-lines li");
    report.cannotFight = one("#fight").disabled;
    await press("Line 2");
    report.selected = one(".army-a textarea").value.slice(one(".army-a textarea").selectionStart, one(".army-a textarea").selectionEnd);
    for (const side of ["a", "b"]) {
      open(`.army-${side}`, "--my list.txt", Uint8Array.from(given[side]));
      await until(() => one(`.army-${side} textarea`).value.includes("Römer"));
      await settled();
    }
    report.totals = shown(".total");
    report.problems = shown(".army-a .at-lines li");
    open(".army-a", "list.xlsx", Uint8Array.of(80, 75, 3, 4, 0, 0, 0x81, 0xff));
    report.notText = await until(() => shown(".army-a > .problem"));

    await choose("battles", "10000");
    await press("Fight");
    const band = () => parseFloat(one(".band")?.style.width), first = await until(band);
    await until(() => band() < first);
    await press("Cancel");
    await finished();
    report.cancelled = shown(".result h2");
    await choose("sizes", "100");
    report.stale = shown(".result h2");
    // The menu offers no run as short as a test wants.
    await follow(`${location.hash.slice(1).replace("battles=10000", "battles=12")}&run=battle`);
    await finished();
    report.command = shown(".command");
  };

  const battles = async () => {
    await finished();
    report.reloaded = shown(".command");
    report.counts = texts(`${PANEL} .bars b`).map(Number);
    report.score = shown(".score");
    report.armiesOverflow = overflow();
    for (const side of ["a", "b"]) {
      await press("Save it", `${PANEL} .army-${side} button`);
      report[side] = await lastSaved();
    }

    await press("A win for", `${PANEL} .watch button`);
    report.watched = shown("dialog[open] b");
    report.sandbox = one("dialog iframe").getAttribute("sandbox");
    report.replay = one("dialog iframe").srcdoc;
    await press("Close");
    await type(".watch input", "seven");
    await press("Watch it");
    report.badNumber = shown(".watch .problem");

    await follow(`${location.hash.slice(1).replace("battles=12", "battles=2").replace("run=battle", "run=even")}&commander-a=novice&commander-b=novice`);
    await until(() => shown("button.main").includes("Use these lists"));
    report.evenCommand = shown(".command");
    find(`${PANEL} button`, "Use these lists").click();
    await settled();
    report.even = [one(".army-a textarea").value, one(".army-b textarea").value];
    await press("Undo that");
    report.undone = one(".army-a textarea").value;
    await follow("job=armies&book=factors.Kn.foot:+%3Cimg+src%3Dx%3E");
    report.unsound = shown(".problem:not(:empty)");
    report.images = document.images.length;
  };

  drive(rules, lists, battles);
}
