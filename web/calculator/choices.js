// The engine's JSON on duels and on what may be chosen. docs/formats.md describes it.

/**
 * @typedef {object} Troop
 * @property {string} troop
 * @property {string} words
 * @property {string} type
 * @property {string} type_words
 * @property {string | null} grade_words
 * @property {boolean} usual
 * @property {boolean} shoots
 * @property {boolean} either_drill
 *
 * @typedef {Troop & {irregular: boolean}} Rank
 * @typedef {{ranks: Rank[], flags: Record<string, number>, stance: string | null}} Side
 * @typedef {{flag: string, about: string, most: number}} Flag
 * @typedef {{path: string, question: string, value: number}} RuleNumber
 * @typedef {{patch: string, state: "on" | "off", kind: string, rule: number | null, about: string}} Patch
 *
 * @typedef {object} Choices
 * @property {Troop[]} troops
 * @property {string[]} land
 * @property {number} most_ranks
 * @property {Flag[]} flags
 * @property {string[]} stances
 * @property {string[]} goings
 * @property {RuleNumber[]} numbers
 *
 * @typedef {{add: number | null, effect: string, rule: string, status: string}} Reason
 * @typedef {{bonus: number, rules: Reason[]}} Standing
 * @typedef {{when: string, a: Standing, b: Standing, dice: {a: number, b: number, outcome: string}[][]}} Combat
 * @typedef {{exact: number | null, count: number, estimate: number, low: number, high: number}} Figure
 */

// Asks a question only if it differs from the last, for answers that seldom change.
function lastingAnswer(ask = engine.ask) {
  /** @type {{key: string, reply: Promise<Reply>} | undefined} */ let last;
  return (/** @type {Question} */ question) => {
    const key = JSON.stringify(question);
    if (last?.key !== key) last = { key, reply: ask(question) };
    return last.reply;
  };
}

const askRules = lastingAnswer();

// The rules before any house rule, or null if they cannot be read.
/** @returns {Promise<{choices: Choices, patches: Patch[]} | null>} */
async function rulesUnderBook() {
  return (await askRules(underBook(["rules"]))).json ?? null;
}
