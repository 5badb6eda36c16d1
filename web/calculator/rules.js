// The job Rules: read the playsheet, correct it from the rulebook, and save or load the book.

/** @param {Earlier} book */
function bookWords(book) {
  const corrected = Object.keys(book.values).filter((path) => path !== "about").length + Object.keys(book.with).length;
  const confirmed = Object.keys(book.confirm).length + Object.keys(book.without).length;
  return `Your book has ${corrected} correction${corrected === 1 ? "" : "s"} and ${confirmed} confirmation${confirmed === 1 ? "" : "s"}. It applies on every tab.`;
}

function bookBox() {
  const status = make("p", ""), refusal = problemBox(), undo = undoBox("book", "The book that you had here was put aside.", state.set);
  const box = boundText("book", Object.assign(make("textarea", "code"), {
    rows: 10, spellcheck: false, autocapitalize: "off", ariaLabel: "The text of the book", placeholder: "factors.Bw.foot: 3",
  }));
  status.setAttribute("role", "status");
  /** @param {string} book */
  const replace = (book) => {
    if (state.get("book")) undo.keep(["book"]);
    state.set({ book });
  };
  const load = fileButton("Load a book", async (name, bytes) => {
    const { error } = await engine.ask({ args: ["rules", "--book", `./${name}`], files: { [name]: bytes } });
    // The engine has read it, so it is in one of the encodings that YAML allows.
    if (!error) replace(new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes).replace(/\r\n?/g, "\n"));
    refusal.textContent = error && `It was not loaded. ${error}`;
  });
  const save = button("Save the book", () => saveFile("book.yaml", state.get("book"), "application/yaml"));
  const remove = button("Remove it", () => replace(""));
  const text = fold("The text of the book", box, make("p", "hint", "You can edit it here. To use it on the command line, save it and add --book book.yaml to any command."));
  const element = make("section", "book", undo.element, status, make("div", "buttons", save, load, remove), refusal, text);

  /** @param {Earlier | null} book which is null if it is refused */
  function show(book) {
    const has = !!state.get("book");
    save.hidden = remove.hidden = !has;
    refusal.textContent = "";
    text.open ||= has && !book;
    status.textContent = !has ? "Most of these rules were recalled without the DBM rulebook. If you have one, correct them here. Your answers make a small file, called a book."
      : book ? bookWords(book) : "Your book cannot be used until it is mended or removed.";
  }
  return { element, show };
}

function playsheetBox() {
  // No script can run in it. It is of the page's origin so that it can be measured and printed.
  const frame = Object.assign(make("iframe", "playsheet"), { title: "The playsheet" });
  frame.setAttribute("sandbox", "allow-same-origin allow-modals");
  const fit = () => (frame.style.height = `${(frame.contentDocument?.documentElement?.offsetHeight ?? 0) + 20}px`);
  frame.addEventListener("load", fit);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(frame);
  const element = make("div", "", make("div", "buttons",
    button("Print it", () => frame.contentWindow?.print()),
    button("Save it", () => saveFile("playsheet.html", page, "text/html"))));
  let page = "";

  /** @param {string} fresh */
  function show(fresh) {
    if (fresh === page) return;
    // Loading a frame that is in the page would add to the browser's history.
    frame.remove();
    frame.srcdoc = page = fresh;
    element.append(frame);
  }
  return { element, show };
}

addJob({
  name: "rules",
  title: "Rules",
  fields: { part: "sheet" },
  open(panel) {
    const book = bookBox(), sheet = playsheetBox(), corrections = correctionsForm(), problem = problemBox(), share = shareBox();
    const askSheet = lastingAnswer(engine.ask), correcting = make("div", "", corrections.element);
    const parts = [["sheet", "Read the playsheet"], ["correct", "Correct the rules"]].map(([part, words]) => ({ part, control: button(words, () => state.set({ part })) }));
    problem.classList.add("in-sight");
    panel.append(book.element, make("div", "buttons parts", ...parts.map(({ control }) => control)), problem, sheet.element, correcting, share.element);

    return async () => {
      const isCorrecting = state.get("part") === "correct", text = state.get("book");
      for (const { part, control } of parts) control.setAttribute("aria-pressed", String((part === "correct") === isCorrecting));
      const question = underHouseRules(["rules", "--sheet", "playsheet.html"]);
      // A house rule may be refused although the book is sound.
      const [reply, base] = await Promise.all([askSheet(question), rulesUnderBook()]);
      const read = base && (base.book ?? EMPTY_BOOK);
      problem.textContent = reply.error;
      book.show(read);
      share.show({ question, reply });
      sheet.element.hidden = isCorrecting || reply.status !== 0;
      correcting.hidden = !isCorrecting;
      if (!sheet.element.hidden) sheet.show(reply.files["playsheet.html"]);
      if (isCorrecting) await corrections.update(text, read);
    };
  },
});
