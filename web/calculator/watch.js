// Plays one battle in the replay viewer, over the whole window.

/** The engine's `samples`, in words. */
const SAMPLE_WORDS = { a_won: "A win for A", b_won: "A win for B", drawn: "A draw", unresolved: "One with no result", shortest: "The shortest win", longest: "The longest win" };

/** @param {(number: string) => Question} questionFor the battle of that number */
function watchBox(questionFor) {
  const number = Object.assign(make("input", ""), { type: "text", inputMode: "numeric", value: "0", required: true });
  const samples = make("div", "buttons"), problem = problemBox(), status = make("p", "hint");
  const byNumber = make("form", "fields", field("Battle number, from 0", number), make("button", "", "Watch it"));
  byNumber.addEventListener("submit", (event) => {
    event.preventDefault();
    state.set({ watch: number.value.trim() });
  });
  status.setAttribute("role", "status");

  let page = "", asked = "";
  const title = make("b", ""), stage = make("div", "stage");
  const dialog = /** @type {HTMLElement & {open: boolean, showModal(): void, close(): void}} */ (/** @type {unknown} */ (make("dialog", "watching",
    make("div", "buttons", button("Close", () => state.set({ watch: "" })), title,
      button("Save it", () => saveFile(`battle-${state.get("watch")}.html`, page, "text/html"))), stage)));
  dialog.ariaLabel = "The replay";
  dialog.addEventListener("cancel", () => state.set({ watch: "" }));
  const element = make("section", "watch", make("h2", "", "Watch a battle"), samples, byNumber, status, problem, dialog);

  function close() {
    asked = status.textContent = problem.textContent = "";
    if (dialog.open) dialog.close();
    stage.replaceChildren();
  }
  // An open dialog would keep the player from every other tab.
  state.listen(() => (state.get("watch") && openJob().name === "armies") || close());

  /** Opens the battle that the state names. */
  async function update() {
    const wanted = state.get("watch"), question = questionFor(wanted), key = JSON.stringify(question);
    if (!wanted || key === asked) return;
    asked = key;
    status.textContent = `Fighting battle ${wanted}…`;
    const reply = await engine.ask(question);
    if (key !== asked) return;
    status.textContent = "";
    if (reply.error) state.set({ watch: "" });
    problem.textContent = reply.error;
    if (reply.error) return;
    number.value = wanted;
    title.textContent = `Battle ${wanted}`;
    page = Object.values(reply.files)[0];
    // The sandbox keeps the replay from this page and its storage.
    const frame = Object.assign(make("iframe", ""), { title: "The replay" });
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = page;
    stage.replaceChildren(frame);
    if (!dialog.open) dialog.showModal();
  }

  /** @param {Record<string, number | null>} found */
  function offer(found) {
    const offered = Object.entries(SAMPLE_WORDS).filter(([key]) => typeof found[key] === "number");
    samples.replaceChildren(...offered.map(([key, words]) => button(words, () => state.set({ watch: `${found[key]}` }))));
  }
  return { element, update, offer };
}
