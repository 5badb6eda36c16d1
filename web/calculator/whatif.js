// The job What if: the match-up before and after the house rules.

/** @param {any} json of `compare` @param {Sides} sides */
function comparedTable({ before, after, difference, trials }, sides) {
  const keys = Object.keys(before.outcomes).filter((key) => happens(before.outcomes[key]) || happens(after.outcomes[key]));
  const rows = keys.map((key) => {
    /** @type {Figure} */ const change = difference.outcomes[key];
    const cell = (/** @type {Figure} */ figure) => make("div", "", chanceWords(figure, trials), bar(shareOf(figure, trials), key));
    const moved = change.exact !== null ? [signed(100 * change.exact, 1)]
      : [signed(100 * change.estimate), make("small", "", `${signed(100 * change.low)} to ${signed(100 * change.high)}`)];
    return [outcomeWords(sides, key), cell(before.outcomes[key]), cell(after.outcomes[key]), make("b", "", ...moved)];
  });
  const isExact = before.measure.exact !== null;
  const moves = keys.some((key) => Math.abs(difference.outcomes[key].exact ?? difference.outcomes[key].estimate) > 1e-9);
  return [
    beforeAndAfter("Chance", rows),
    make("p", "hint", moves ? "" : "Your house rules leave these chances as they were. ",
      isExact ? "The chances are exact," : `Both columns come from the same ${trialsWords(trials)}, the ranges are 95% intervals,`, " and changes are in percentage points."),
  ];
}

/** @param {Combat[]} combats before and after @param {Sides} sides */
function comparedDice(combats, sides) {
  return make("div", "columns pair", ...combats.map((combat, i) => make("div", "", make("h3", "", i ? "After" : "Before"), ...combatInFull(combat, sides))));
}

addJob({
  name: "whatif",
  title: "What if",
  fields: { ...MATCHUP_FIELDS, depth: "2" },
  open(panel) {
    const form = matchupForm("whatif-play"), switches = patchSwitches(), bearing = numberList(), search = numberSearch();
    const movers = moversSection(), problem = problemBox(), share = shareBox();
    const made = make("div", "made"), chances = make("div", ""), diceInFull = make("div", ""), dice = fold("The modifiers and the dice", diceInFull);
    const answer = make("div", "result", made, problem, chances, dice, movers.element);
    const matchup = fold("The match-up", form.element), madeTitle = Object.assign(make("h2", "", "Your house rules"), { tabIndex: -1 });
    const askPatched = lastingAnswer(askRules), askBefore = lastingAnswer(engine.ask);
    chances.setAttribute("aria-live", "polite");
    // A link to a what-if opens at its answer.
    const numbers = Object.assign(fold("Change a number of this match-up", bearing.element), { open: !houseOptions().length });
    panel.append(make("div", "columns",
      make("div", "", matchup, fold("Switch a rule on or off", switches.element), numbers, fold("Change any other number", search.element)),
      make("div", "", answer, share.element)));

    /** @param {ReturnType<typeof houseRules>} rules */
    function showHouseRules(rules) {
      /** @param {string} words @param {() => Texts} change */
      const undo = (words, change) => button(words, () => (state.set(change()), madeTitle.focus()), "plain unpictured");
      if (!made.firstChild) made.append(madeTitle, make("div", ""));
      made.lastElementChild?.replaceChildren(...(rules.length
        ? [make("ul", "", ...rules.map((rule) => make("li", "", `${rule.words} `, undo("Undo", rule.undo)))),
          make("p", "hint", "They apply on every tab. ", ...(rules.length > 1 ? [undo("Undo them all", () => HOUSE_FIELDS)] : []))]
        : [make("p", "", "There are none yet. Switch a rule or change a number, and you will see the chances before and after.")]));
    }

    const changes = () => houseOptions(["--add", "--drop", "--change"]);
    const compared = () => underBook(changes().length ? ["compare", ...matchupArgs(), ...changes()] : matchupArgs());

    return async () => {
      const question = compared(), isChanged = changes().length > 0;
      const asked = engine.ask(question), askedBefore = askBefore(underBook(duelArgs()));
      const [reply, before, after] = await Promise.all([asked, askedBefore, isChanged ? engine.ask(underHouseRules(duelArgs())) : askedBefore]);
      const rules = await rulesUnderBook();
      // A number that is not set shows its value under the switches as they now stand.
      const switched = houseOptions().slice(0, 2 * (listed("with").length + listed("without").length));
      const choices = (switched.length && (await askPatched(underBook(["rules", ...switched])))?.choices) || rules?.choices;
      if (!isCurrent(question, compared())) return;

      const error = reply.error ?? before.error ?? after.error;
      /** @type {Sides | undefined} */ const sides = before.json?.sides;
      problem.textContent = error;
      chances.hidden = !!error;
      dice.hidden = !!error || !isChanged || PLAYS[chosenPlay()].terms.includes("gap");
      movers.element.hidden = !!error || !isChanged;
      share.show(error ? null : { question, reply, picture: answer });
      showHouseRules(houseRules(rules && choices ? { ...rules, choices } : null));
      /** @type {HTMLElement} */ (matchup.firstChild).textContent = `The match-up${sides ? `: ${sides.a.ranks[0].type_words} against ${sides.b.ranks[0].type_words}` : ""}`;
      matchup.open ||= !!rules && !!before.error;
      if (sides && !error) {
        chances.replaceChildren(...matchupHeading(sides), ...(isChanged ? comparedTable(reply.json, sides) : [chanceBars(reply.json, sides)]), ...rulesWords(false), ...notesOf(reply));
        diceInFull.replaceChildren(comparedDice([before, after].map((duel) => duel.json.combats[0]), sides));
      }
      if (rules && choices) {
        /** @type {Combat[]} */ const combats = [before, after].flatMap((duel) => duel.json?.combats ?? []);
        const paths = new Set(combats.flatMap((combat) => [...combat.a.rules, ...combat.b.rules].map((reason) => reason.rule)));
        switches.update(rules.patches);
        bearing.update(choices.numbers.filter(({ path }) => paths.has(path)));
        search.update(choices);
        movers.update(rules.choices, error ? [] : changes());
      }
      await form.update();
    };
  },
});
