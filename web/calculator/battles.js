// Shows what came of many battles, or of the search for an even game.

/** @typedef {Record<"a" | "b", string>} Titles */

// A's score on a scale from 0 to 100%, with its interval as a band.
/** @param {Figure} score @param {Titles} titles */
function scoreScale({ estimate, low, high }, titles) {
  const band = make("span", "band"), mark = make("span", "mark");
  band.style.cssText = `left: ${100 * low}%; width: ${100 * (high - low)}%`;
  mark.style.left = `${100 * estimate}%`;
  return [
    make("p", "score", `${titles.a} (A) scores `, make("b", "", simulated(estimate)), ` against ${titles.b} (B).`),
    make("div", "scale", band, mark),
    make("div", "scale-words hint", make("span", "", "B always wins"), make("span", "", "Even"), make("span", "", "A always wins")),
    make("p", "hint interval", `The band is the 95% interval, from ${simulated(low)} to ${simulated(high)}. A battle that neither wins counts as half, and the luck of the dice is allowed for.`),
  ];
}

// What was simulated is never shown as a certainty.
/** @param {number} share */
function simulated(share) {
  return percent(Math.min(Math.max(share, 1e-6), 1 - 1e-6), 0);
}

/** @param {number} count */
function battlesWords(count) {
  return `${count.toLocaleString("en")} battle${count === 1 ? "" : "s"}`;
}

/** @param {any} json of `battle` or `even` */
function outcomeBars(json) {
  const labels = { a_won: "A wins", drawn: "Both break, for a draw", unresolved: `Neither breaks in ${json.bounds} bounds`, b_won: "B wins" };
  return bars(Object.entries(labels).map(([key, label]) => {
    const { count } = json.outcomes[key];
    return { label, share: count / json.trials, words: count.toLocaleString("en"), colour: key };
  }));
}

/** @param {any} json @param {Titles} titles @param {string} heading */
function battlesAnswer(json, titles, heading) {
  const sizes = json.equal ? `Each army is resized to ${json.budget} points.` : `A has ${json.ap.a} points and B has ${json.ap.b}.`;
  return [
    make("h2", "", heading),
    ...scoreScale(json.a_score, titles),
    outcomeBars(json),
    make("p", "hint", `${sizes} A battle lasts ${Math.round(json.length.mean.estimate)} bounds on average. ` +
      "The commanders are programs, and are weakest with light horse and impetuous troops."),
  ];
}

/** @param {any} json @param {Titles} titles */
function evenAnswer(json, titles) {
  return [
    make("h2", "", json.verdict),
    make("p", "", json.explanation),
    ...scoreScale(json.a_score, titles),
    make("p", "hint", `The score comes from ${battlesWords(json.trials)} that the search did not use.`),
  ];
}

/** @param {any} json of `even` @param {() => void} take */
function evenLists(json, take) {
  return [
    ...SIDE_KEYS.map((side) => fold(`The list for ${side.toUpperCase()}: ${strengthWords(json[side])}`, make("pre", "code", json[side].list))),
    make("div", "buttons", button("Use these lists", take, "main")),
  ];
}
