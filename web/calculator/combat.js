// The engine's answers on a match-up, in a player's words.

/** @typedef {{a: Side, b: Side}} Sides */

const SIDE_KEYS = /** @type {const} */ (["a", "b"]);

/** @param {number} number */
function signed(number, digits = 0) {
  const size = Math.abs(number).toFixed(digits);
  return Number(size) ? `${number < 0 ? "−" : "+"}${size}` : "0";
}

/** @param {Sides} sides @param {"a" | "b"} key */
function sideName(sides, key) {
  return `${capitalised(sides[key].ranks[0].type_words)} (${key.toUpperCase()})`;
}

// "Knights (A) recoil".
/** @param {Sides} sides @param {string} outcome its key */
function outcomeWords(sides, outcome) {
  const [who, what] = outcome.split("_");
  const verb = { recoiled: "recoil", fled: "flee", broke: "break" }[what] ?? what;
  return who === "a" || who === "b" ? `${sideName(sides, who)} ${verb}`
    : who === "both" ? `Both ${verb}`
    : outcome === "unresolved" ? "Neither wins" : capitalised(outcome.replace("_", " "));
}

/** @param {Figure} figure */
function happens(figure) {
  return (figure.exact ?? figure.count) > 0;
}

/** @param {Figure} figure @param {number} trials */
function shareOf(figure, trials) {
  return figure.exact ?? figure.count / trials;
}

// What was simulated is given in whole percents, and never as a certainty.
/** @param {Figure} figure @param {number} trials */
function chanceWords(figure, trials) {
  if (figure.exact !== null) return percent(figure.exact);
  return figure.count % trials ? percent(figure.count / trials, 0) : figure.count ? "all" : "none";
}

// Heads an answer, so that a picture of it stands by itself.
/** @param {Sides} sides */
function matchupHeading(sides) {
  return [
    make("h2", "", PLAYS[chosenPlay()].title),
    make("p", "versus", make("b", "a", `A: ${sideWords(sides.a)}.`), " ", make("b", "b", `B: ${sideWords(sides.b)}.`), ` ${termsWords()}.`),
  ];
}

/** @param {Reply} reply */
function notesOf(reply) {
  return /** @type {string[]} */ (reply.json.notes).map((note) => make("p", "hint", `Note: ${note}`));
}

/** @param {Combat} combat @param {Sides} sides */
function diceGrid(combat, sides) {
  const faces = combat.dice.map((_, i) => `${i + 1}`);
  const table = headedTable("dice", [["", ...faces], ...combat.dice.map((row, i) => [faces[i], ...row.map(({ a, b, outcome }) => {
    const [who, what] = outcome.split("_");
    const words = who === "no" ? "–" : who === "both" ? "both\ndie" : `${who.toUpperCase()}\n${{ recoiled: "recoils", fled: "flees" }[what] ?? "dies"}`;
    return Object.assign(make("div", outcome, make("small", "", `${a} v ${b}`), words), { title: outcomeWords(sides, outcome) });
  })])]);
  const key = make("p", "hint", make("b", "a", "A's die"), " is down the side, and ", make("b", "b", "B's die"), " along the top. The small figures are their totals. Blue is good for A, and orange for B.");
  return [Object.assign(make("div", "table", table), { tabIndex: 0 }), key];
}

/** @param {Reason} reason */
function reasonItem({ add, effect, status }) {
  const source = status.startsWith("house") ? "house rule" : status.match(/rule \d+/)?.[0].replace(/^/, "DBM24 ");
  return make("li", "", make("b", "", add === null ? "" : add ? signed(add) : "+0"),
    make("span", "", capitalised(effect.replace(/^then, /, "then for its grade, ")), ...(source ? [make("span", "hint", ` (${source})`)] : [])));
}

/** @param {Combat} combat @param {Sides} sides */
function modifierLists(combat, sides) {
  return make("div", "modifiers", ...SIDE_KEYS.map((key) => make("div", "",
    make("p", key, make("b", "", `${sideName(sides, key)} add ${combat[key].bonus} to their die`)),
    make("ul", "", ...combat[key].rules.map(reasonItem)))));
}

/** @param {Combat} combat @param {Sides} sides */
function combatInFull(combat, sides) {
  return [modifierLists(combat, sides), ...diceGrid(combat, sides)];
}

/** @param {string} heading @param {(Node | string)[][]} rows */
function beforeAndAfter(heading, rows) {
  return make("div", "table", headedTable("compared", [[heading, "Before", "After", "Change"], ...rows]));
}

/** @param {number} trials */
function trialsWords(trials) {
  return `${trials.toLocaleString("en")} fights played with dice`;
}
