// The job Armies: check two lists, fight them, make them even, and watch a battle.

// `sizes` is "listed", or the points for each army.
// `run` is the command that was asked for, if any, and `watch` the number of the battle on show.
const BATTLE_FIELDS = { sizes: "listed", battles: "2000", terrain: "common", "commander-a": "balanced", "commander-b": "balanced", seed: "1" };

/** @param {string} command "battle" or "even" @param {string[]} more */
function armiesQuestion(command, more) {
  const [a, b] = SIDE_KEYS.map((side) => armyArguments(side, `--option-${side}`));
  const terms = Object.entries(state.changes(["terrain", "commander-a", "commander-b", "seed"])).flatMap(([key, value]) => [`--${key}`, value]);
  const sizes = command === "even" || state.get("sizes") === "listed" ? [] : ["--equal", "ap", "--budget", state.get("sizes")];
  return underHouseRules([command, a.name, b.name, ...a.options, ...b.options, ...sizes, ...terms, ...more], { ...a.files, ...b.files });
}

// A long run starts only when it is asked for.
/** @param {Texts} texts */
function changeArmies(texts) {
  state.set({ ...texts, run: "", watch: "" });
}

/** The menus for BATTLE_FIELDS. */
function battleTerms() {
  /** @param {string[]} values @param {(value: string) => string} words */
  const worded = (values, words = capitalised) => values.map((value) => [value, words(value)]);
  /** @type {Record<string, [string, (choices?: Choices) => string[][]]>} */
  const terms = {
    sizes: ["Sizes", () => [["listed", "As listed"], ...worded(["100", "125", "150", "175", "200", "250"], (ap) => `${ap} points each`)]],
    battles: ["Battles to fight", () => worded(["200", "500", "2000", "10000"], (count) => Number(count).toLocaleString("en"))],
    "commander-a": ["A's commander", (choices) => worded(choices?.commanders ?? [])],
    "commander-b": ["B's commander", (choices) => worded(choices?.commanders ?? [])],
    terrain: ["Terrain", (choices) => [...worded(choices?.terrains ?? []), ["own", "The armies' own"]]],
    seed: ["Dice", () => worded(["1", "2", "3", "4", "5"], (seed) => `Seed ${seed}`)],
  };
  const menus = Object.entries(terms).map(([key, [label, options]]) => {
    const menu = Object.assign(make("select", ""), { name: key });
    menu.addEventListener("change", () => changeArmies({ [key]: menu.value }));
    return { element: field(label, menu), show: (/** @type {Choices=} */ choices) => fillMenu(menu, options(choices), state.get(key)) };
  });
  const fields = menus.map(({ element }) => element);
  return {
    element: make("div", "", make("div", "fields", ...fields.slice(0, 2)), fold("Commanders, terrain and dice", make("div", "fields", ...fields.slice(2)))),
    update: (/** @type {Choices=} */ choices) => menus.forEach(({ show }) => show(choices)),
  };
}

// Runs what the state asks for, and shows its progress and its answer.
/** @param {(texts: Texts) => void} replace @param {(samples: Record<string, number | null>) => void} offer */
function runBox(replace, offer) {
  const progress = Object.assign(make("progress", ""), { ariaLabel: "Progress" }), status = make("p", "hint"), problem = problemBox();
  const running = make("div", "running", progress, button("Cancel", () => state.set({ run: "" })));
  const answer = make("div", "result"), extras = make("div", ""), share = shareBox();
  const element = make("div", "run", running, status, problem, answer, extras);
  status.setAttribute("role", "status");
  running.hidden = true;
  /** @type {{question: Question, stop: AbortController, isStopped: boolean} | null} */ let run = null;
  const questionOf = (/** @type {string} */ command) => armiesQuestion(command === "even" ? "even" : "battle", ["--trials", state.get("battles")]);

  function clear() {
    run?.stop.abort();
    run = null;
    running.hidden = true;
    status.textContent = problem.textContent = "";
    answer.replaceChildren();
    extras.replaceChildren();
    share.show(null);
    offer({});
  }

  /** @param {Question} question @param {Titles} titles */
  async function start(question, titles) {
    clear();
    const own = (run = { question, stop: new AbortController(), isStopped: false }), isEven = question.args[0] === "even", rules = rulesWords();
    /** @type {Reply | null} */ let partial = null;
    /** @param {Reply} reply @param {string} heading */
    const showBattles = (reply, heading) => answer.replaceChildren(...battlesAnswer(reply.json, titles, heading), ...rules, ...notesOf(reply));
    running.hidden = false;
    element.scrollIntoView({ block: "nearest" });
    progress.removeAttribute("value");
    status.textContent = isEven ? "Trying the armies at other sizes. This takes about four times as long as the battles alone." : "Fighting.";
    const reply = await engine.askLong(question, {
      signal: own.stop.signal,
      onProgress(done, soFar) {
        if (done > 0) progress.value = done;
        if (soFar && soFar !== partial && !isEven) showBattles((partial = soFar), `${battlesWords(soFar.json.trials)} so far`);
      },
    });
    if (run !== own) return;
    const hadFocus = running.contains(document.activeElement);
    running.hidden = true;
    if (hadFocus) document.getElementById("fight")?.focus();
    status.textContent = !reply ? "Cancelled." : reply.error ? "" : "Finished.";
    problem.textContent = reply?.error ?? "";
    const last = /** @type {Reply | null} */ (reply ?? partial);
    if (last?.status !== 0) return answer.replaceChildren();
    if (isEven) {
      answer.replaceChildren(...evenAnswer(last.json, titles), ...rules, ...notesOf(last));
      extras.replaceChildren(...evenLists(last.json, () => {
        replace({ ...ownList("a", last.json.a.list), ...ownList("b", last.json.b.list), sizes: "listed" });
        status.textContent = "The two lists above are now these. You can save them, fight them, or watch a battle.";
        document.getElementById("fight")?.focus();
      }));
    } else {
      showBattles(last, `${battlesWords(last.json.trials)}${reply ? "" : ", before you cancelled"}`);
      extras.replaceChildren(fold("All the figures", Object.assign(make("pre", "code wide", last.text), { tabIndex: 0 })));
      offer(last.json.samples);
    }
    share.show(reply && { question, reply, picture: answer });
  }

  // An answer goes as soon as its question does, even while another tab is open.
  state.listen(() => {
    if (run && !isCurrent(run.question, questionOf(run.question.args[0]))) clear();
    if (run && !state.get("run") && !running.hidden) {
      run.isStopped = true;
      run.stop.abort();
    }
  });

  /** @param {Titles} titles */
  function update(titles) {
    const question = questionOf(state.get("run"));
    if (state.get("run") && (!run || run.isStopped || !isCurrent(run.question, question))) start(question, titles);
  }
  return { element, share: share.element, update };
}

addJob({
  name: "armies",
  title: "Armies",
  fields: { ...ARMY_FIELDS, ...BATTLE_FIELDS, run: "", watch: "" },
  typed: ["list-a", "list-b"],
  idle: () => ["a", "b"].filter((side) => state.get(`army-${side}`) !== OWN_LIST).map((side) => `list-${side}`),
  open(panel) {
    const undo = undoBox("lists", "The lists that you had here were replaced.", changeArmies);
    /** @param {Texts} texts */
    const replace = (texts) => {
      if (SIDE_KEYS.some((side) => `list-${side}` in texts && state.get(`list-${side}`))) undo.keep(Object.keys(ARMY_FIELDS));
      changeArmies(texts);
    };
    const forms = SIDE_KEYS.map((side) => armyForm(side, changeArmies, replace)), terms = battleTerms();
    const watch = watchBox((number) => armiesQuestion("battle", ["--number", number, "--replay", "battle.html"]));
    const run = runBox(replace, watch.offer), shipped = engine.ask({ args: ["army", "--list"] });
    const fight = Object.assign(button("Fight", () => state.set({ run: "battle" }), "main"), { id: "fight" }), even = button("Make them even", () => state.set({ run: "even" }));
    const lacking = make("p", "hint");
    const ofRules = problemBox(), checkRules = lastingAnswer(engine.ask);
    panel.append(undo.element, ofRules, make("div", "columns", ...forms.map(({ element }) => element)),
      make("div", "columns", make("div", "", terms.element, make("div", "buttons", fight, even), lacking, run.element), make("div", "", watch.element, run.share)));

    return async () => {
      const asked = armiesQuestion("battle", []), titles = (await shipped).json?.titles ?? {};
      // A fault in the book or a house rule is not to be taken for a fault in a list.
      const { error } = await checkRules(underHouseRules(["rules", "factors"]));
      ofRules.textContent = error;
      const [a, b] = await Promise.all(forms.map((form) => form.update(titles, !error)));
      terms.update((await rulesUnderBook())?.choices);
      // The titles are those of the lists that were read, so it waits for the latest.
      if (!isCurrent(asked, armiesQuestion("battle", []))) return;
      fight.disabled = even.disabled = watch.element.hidden = !a || !b;
      lacking.textContent = (a && b) || error ? "" : `Army ${a ? "B" : "A"} needs a list that can be read.`;
      if (!a || !b) return;
      run.update({ a: a.title, b: b.title });
      await watch.update();
    };
  },
});
