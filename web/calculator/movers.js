// The match-ups that the house rules move most, among all the types of troops on land.

function moversSection() {
  const MOST_SHOWN = 8, NOTHING = 0.0005;
  const found = make("div", "");
  const element = make("section", "movers", make("h2", "", "The match-ups that move most"),
    make("div", "fields", field("With both sides", boundMenu("depth", [["1", "In one rank"], ["2", "In two ranks"], ["4", "In four ranks"]]))), found);
  /** @type {Question} */ let asked = { args: [] };
  let stop = new AbortController();

  /** @param {any} json of a compared matrix @param {Choices} choices */
  function table(json, choices) {
    const name = (/** @type {string} */ side) => choices.troops.find(({ troop }) => [troop, `${troop}:${state.get("depth")}`].includes(side))?.type_words ?? side;
    const change = (/** @type {any} */ pair) => pair.difference.measure?.exact ?? 0;
    /** @type {any[]} */ const moved = json.matchups.filter((/** @type {any} */ pair) => Math.abs(change(pair)) >= NOTHING);
    moved.sort((first, second) => Math.abs(change(second)) - Math.abs(change(first)));
    // The same pair the other way round would tell the same story.
    const pairs = moved.filter((pair, i) => !moved.slice(0, i).some((other) => other.a === pair.b && other.b === pair.a));
    const terms = "Ordinary troops of every type fight to the end, starting out of range, with nothing special in their situation.";
    if (!pairs.length) return [make("p", "", `None moves. ${terms} To see what a rule does to whole battles, use the Armies tab.`)];
    const rows = pairs.slice(0, MOST_SHOWN).map((pair) => [
      button(capitalised(`${name(pair.a)} against ${name(pair.b)}`), () => state.set({ a: pair.a, b: pair.b, play: "fight", gap: "approach" }), "plain"),
      percent(pair.before.measure.exact), percent(pair.after.measure.exact), signed(100 * change(pair), 1),
    ]);
    return [
      beforeAndAfter("Score of the first", rows),
      make("p", "hint", `${terms} A score is the chance of winning, with half the chance that neither wins. ${pairs.length > 1 ? `In all, ${pairs.length} pairs move.` : "Only this pair moves."} Choose one to see it in full.`),
    ];
  }

  // It is not waited for, so the next change of troops is answered at once.
  /** @param {Choices} choices @param {string[]} changes the options of `compare` */
  async function update(choices, changes) {
    const question = underBook(["compare", "matrix", "--play", "fight", "--troops", choices.land.join(","), "--depth", state.get("depth"),
      "--gap", "approach", ...goingArgs(), "--measure", "a_score", "--trials", "1", ...changes]);
    if (isCurrent(asked, question)) return;
    asked = question;
    stop.abort();
    const { signal } = (stop = new AbortController());
    found.setAttribute("aria-busy", String(changes.length > 0));
    if (!changes.length) return found.replaceChildren();
    const reply = await engine.askLong(question, { signal });
    if (!reply || signal.aborted) return;
    found.replaceChildren(...(reply.error ? [make("p", "problem", reply.error)] : table(reply.json, choices)));
    found.setAttribute("aria-busy", "false");
  }
  return { element, update };
}
