// The job Odds: the chances in one match-up, and the reasons for them.

/** @param {Figure} figure */
function intervalWords({ exact, low, high }) {
  const ends = [percent(low, 0), percent(high, 0)];
  return exact !== null || ends[0] === ends[1] ? "" : ` (${ends.join(" to ")})`;
}

/** @param {any} json of a duel or a line @param {Sides} sides */
function chanceBars(json, sides) {
  /** @type {[string, Figure][]} */ const outcomes = Object.entries(json.outcomes);
  return bars(outcomes.filter(([, figure]) => happens(figure)).map(([key, figure]) => ({
    label: outcomeWords(sides, key),
    share: shareOf(figure, json.trials),
    words: chanceWords(figure, json.trials) + intervalWords(figure),
    colour: key,
  })));
}

/** @param {any} json */
function termsOfAnswer(json) {
  const length = json.length && ` It lasts ${(json.length.mean.exact ?? json.length.mean.estimate).toFixed(1)} bounds on average.`;
  if (!json.lines) return `These chances are exact.${length ?? ""}`;
  const sizes = SIDE_KEYS.map((key) => `${key.toUpperCase()} is ${json.lines[key].files} wide and costs ${json.ap[key]} points`);
  return `${sizes.join("; ")}.${length} The chances come from ${trialsWords(json.trials)}, and each range is a 95% interval.`;
}

addJob({
  name: "odds",
  title: "Odds",
  fields: MATCHUP_FIELDS,
  open(panel) {
    const form = matchupForm("odds-play"), problem = problemBox(), share = shareBox();
    const chances = make("div", ""), reasons = make("div", ""), answer = make("div", "result", chances, reasons);
    chances.setAttribute("aria-live", "polite");
    panel.append(make("div", "columns", form.element, make("div", "", problem, answer, share.element)));

    /** @param {Combat[]} combats @param {Sides} sides */
    function showReasons(combats, sides) {
      const opened = [...reasons.querySelectorAll("details")].map((details) => details.open);
      const folds = () => combats.map((combat, i) => Object.assign(fold(combat.when, ...combatInFull(combat, sides)), { open: !!opened[i] }));
      reasons.replaceChildren(
        ...(PLAYS[chosenPlay()].terms.includes("gap") ? [make("h3", "", "The combats that two such columns may come to"), ...folds()]
          : [make("h3", "", "The modifiers and the dice"), ...combatInFull(combats[0], sides)]),
        make("p", "hint", "A side is beaten if its total is lower than the enemy's, and doubled if it is half or less."));
    }

    return async () => {
      const question = underHouseRules(matchupArgs()), asked = engine.ask(question);
      const [reply, duel] = await Promise.all([asked, chosenPlay() === "line" ? engine.ask(underHouseRules(duelArgs())) : asked]);
      // What is shown is worded from the state, so it waits for the answer to the latest question.
      if (isCurrent(question, underHouseRules(matchupArgs()))) {
        const error = reply.error ?? duel.error;
        problem.textContent = error;
        answer.hidden = !!error;
        share.show(error ? null : { question, reply, picture: answer });
        if (!error) {
          const sides = duel.json.sides;
          chances.replaceChildren(...matchupHeading(sides), chanceBars(reply.json, sides), make("p", "hint", termsOfAnswer(reply.json)), ...rulesWords(), ...notesOf(reply));
          showReasons(duel.json.combats, sides);
        }
      }
      await form.update();
    };
  },
});
