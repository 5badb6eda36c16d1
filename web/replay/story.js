// The step in words, with its dice and rules, and the rest of its bound below.

/** @param {Step} step */
const isLoss = (step) => ["lost", "demoralised", "breaks"].includes(step.kind);

/** @type {(cited: number[] | undefined) => HTMLElement[]} */
const ruleLines = (cited) => (cited ?? []).map((number) => {
  const { add, effect, path, status } = record.citations[number];
  const signed = add === null ? "" : add < 0 ? `−${-add}` : `+${add}`;
  // A player needs only the number of the rule, or else how sure we are of it.
  const source = make("small", "", `(${status.match(/(rule|option) \d+/)?.[0] ?? status.split(",")[0]})`);
  source.title = `${path} (${status})`;
  return make("div", "line rule", make("span", "add", signed), make("span", "", effect, " ", source));
});

/** @type {(die: number, ...words: (Node | string)[]) => HTMLElement} */
const dieLine = (die, ...words) => make("div", "line", make("span", "die", String(die)), make("span", "", ...words));

/** @param {Fighter} fighter */
function fighterLines({ element, name, die, total, rules, outcome }) {
  const heading = dieLine(die, `${name} rolls ${die}, for a total of `, make("b", "total", String(total)));
  const lines = make("div", "fighter", heading, ...ruleLines(rules), ...ruleLines(outcome?.rules));
  return tinted(lines, record.elements[element].army);
}

/**
 * The step of the combat behind a loss. A command or an army breaks after its latest loss, and an
 * element is lost among the outcomes that directly follow a combat, unless it ran off the table.
 * @param {number} at
 * @returns {number | undefined}
 */
function combatBehind(at) {
  const { kind, army, command, enemies } = steps[at];
  /** @param {(step: Step) => boolean} test */
  const latest = (test) => steps.slice(0, at).map(test).lastIndexOf(true);
  if (kind === "lost") return enemies && latest((step) => Boolean(step.fighters));
  if (!isLoss(steps[at])) return undefined;
  const loss = latest((step) => step.kind === "lost" && step.army === army &&
    (command === undefined || record.elements[step.actors?.[0] ?? 0].command === command));
  return loss < 0 ? undefined : combatBehind(loss);
}

/** @param {number} at */
function causeLines(at) {
  const combat = combatBehind(at);
  if (combat === undefined) return [];
  const fighters = steps[combat].fighters ?? [];
  const lead = steps[at].kind === "lost" ? "The combat" : "The combat behind its latest loss";
  const totals = fighters.map(({ total }) => total).join(" to ");
  return [make("p", "cause", `${lead}, at `, stepLink(combat, "", `step ${combat}`), `, was ${totals}.`), ...fighters.map(fighterLines)];
}

/** @type {(at: number, classes: string, text: string) => HTMLElement} */
const stepLink = (at, classes, text) => Object.assign(make("a", classes, text), { href: `#step=${at}` });

/**
 * The list is made once a bound, since a rumble's are long.
 * @param {number} at
 */
function showLog(at) {
  const log = byId("log", HTMLElement), bound = boundOf(at), first = boundSteps[bound - 1] ?? 0;
  if (log.dataset.bound !== String(bound)) {
    log.dataset.bound = String(bound);
    log.replaceChildren(...steps.slice(first, boundSteps[bound]).map((step, i) =>
      make("li", "", tinted(stepLink(first + i, isLoss(step) ? "grave" : "", step.text), step.army))));
  }
  log.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = log.querySelectorAll("a")[at - first];
  current.setAttribute("aria-current", "step");
  const least = current.offsetTop + 2 * current.offsetHeight - log.clientHeight;
  log.scrollTop = Math.min(Math.max(log.scrollTop, least), current.offsetTop);
}

/** @param {Moment} moment */
function showStory({ at, step }) {
  const bound = boundOf(at);
  tinted(byId("now", HTMLElement), step.army).replaceChildren(
    make("p", "place", bound ? `Bound ${bound} of ${boundSteps.length}, ` : "Deployment, ",
      stepLink(at, "", `step ${at}`), ` of ${steps.length - 1}`),
    make("p", "text", step.text),
    ...(step.die ? [dieLine(step.die, "its die, after any sharing out")] : []),
    ...ruleLines(step.rules),
    ...(step.fighters ?? []).map(fighterLines),
    ...causeLines(at));
  // Which of the two scrolls depends on the width of the window.
  byId("now", HTMLElement).scrollTop = byId("story", HTMLElement).scrollTop = 0;
  showLog(at);
}
