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
    ...(step.fighters ?? []).map(fighterLines));
  showLog(at);
}
