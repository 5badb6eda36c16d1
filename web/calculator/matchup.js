// The match-up that Odds and What if share: two sides, a kind of play, and its terms.

const MATCHUP_FIELDS = { a: "Kn(O)", b: "Bw(S):2", play: "odds", going: "good", bound: "a", contact: "charge", range: "", gap: "approach", equal: "ap" };

// `terms` are the keys that bear on a play, besides the going. Only a line lacks an exact answer.
/** @type {Record<string, {words: string, title: string, terms: string[], trials: number}>} */
const PLAYS = {
  odds: { words: "One combat", title: "One close combat", terms: ["bound", "contact"], trials: 10000 },
  shoot: { words: "A shot", title: "One shot by A", terms: ["range"], trials: 10000 },
  fight: { words: "Whole fight", title: "A fight to its end", terms: ["gap"], trials: 10000 },
  line: { words: "Whole line", title: "Line against line, until one breaks", terms: ["gap", "equal"], trials: 2000 },
};

/** @param {number[]} distances */
const pacesApart = (distances) => distances.map((paces) => [`${paces}`, `${paces} paces apart`]);

/** @type {Record<string, {label: string, options: string[][], args: (value: string) => string[]}>} */
const TERMS = {
  bound: { label: "Whose bound", options: [["a", "A's bound"], ["b", "B's bound"]], args: (value) => (value === "a" ? [] : ["--bound", value]) },
  contact: { label: "Contact", options: [["charge", "Just charged"], ["locked", "Already locked"]], args: (value) => (value === "locked" ? ["--locked"] : []) },
  range: { label: "Distance", options: [["", "A's full range"], ...pacesApart([50, 100, 200])], args: (value) => (value ? ["--gap", value] : []) },
  gap: { label: "They start", options: [["approach", "Out of range"], ["0", "In contact"], ...pacesApart([100, 200, 300, 400])], args: (value) => ["--gap", value] },
  equal: { label: "Lines have", options: [["ap", "Equal points"], ["frontage", "Equal frontage"], ["elements", "Equal elements"]], args: (value) => ["--equal", value] },
};

function chosenPlay() {
  return Object.keys(PLAYS).find((name) => name === state.get("play")) ?? MATCHUP_FIELDS.play;
}

function goingArgs() {
  return state.get("going") === MATCHUP_FIELDS.going ? [] : ["--going", state.get("going")];
}

/** The words of a command that plays the match-up. */
function matchupArgs(play = chosenPlay()) {
  const terms = PLAYS[play].terms.flatMap((key) => TERMS[key].args(state.get(key)));
  return [play, state.get("a"), state.get("b"), ...terms, ...goingArgs(), "--trials", `${PLAYS[play].trials}`];
}

// The match-up as a duel, whose answer has the sides and their combats. A line's are those of a fight.
function duelArgs() {
  return matchupArgs(chosenPlay() === "line" ? "fight" : chosenPlay());
}

/** "Good going, A's bound, just charged". */
function termsWords() {
  const words = PLAYS[chosenPlay()].terms.map((key) => {
    const said = TERMS[key].options.find(([value]) => value === state.get(key))?.[1] ?? state.get(key);
    return `${key === "gap" ? "starting " : ""}${said.replace(/^[A-Z](?!')/, (first) => first.toLowerCase())}`;
  });
  return capitalised([`${state.get("going")} going`, ...words].join(", "));
}

/** @param {string} name tells this form's radio buttons from another's */
function matchupForm(name) {
  const a = sidePicker("a"), b = sidePicker("b"), going = make("select", "");
  const swapped = () => ({ a: state.get("b"), b: state.get("a") });
  going.addEventListener("change", () => state.set({ going: going.value }));
  const radios = Object.keys(PLAYS).map((play) => {
    const radio = Object.assign(make("input", ""), { type: "radio", name, value: play });
    // The engine wants the shooter first.
    radio.addEventListener("change", () => state.set({ play, ...(play === "shoot" && !a.shoots() && b.shoots() ? swapped() : {}) }));
    return radio;
  });
  const terms = Object.entries(TERMS).map(([key, { label, options }]) => ({ key, element: field(label, boundMenu(key, options)) }));
  const summary = make("summary", "");
  const plays = make("fieldset", "plays", ...radios.map((radio) => make("label", "", radio, make("span", "", PLAYS[radio.value].words))));
  plays.setAttribute("aria-label", "What to play");
  const element = make("div", "matchup", a.element, b.element, plays,
    make("details", "", summary, make("div", "fields", field("Going", going), ...terms.map((term) => term.element)),
      button("Swap the sides", () => state.set(swapped()))));

  async function update() {
    for (const radio of radios) radio.checked = radio.value === chosenPlay();
    for (const term of terms) term.element.hidden = !PLAYS[chosenPlay()].terms.includes(term.key);
    summary.textContent = termsWords();
    const choices = (await rulesUnderBook())?.choices;
    a.element.hidden = b.element.hidden = !choices;
    if (!choices) return;
    fillMenu(going, choices.goings.map((word) => [word, capitalised(word)]), state.get("going"));
    await Promise.all([a.update(choices), b.update(choices)]);
  }
  return { element, update };
}
