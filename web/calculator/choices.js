// The engine's JSON on duels and on what may be chosen. docs/formats.md describes it.

/**
 * @typedef {object} Troop
 * @property {string} troop
 * @property {string} words
 * @property {string} type
 * @property {string} type_words
 * @property {string} grade_words "" for troops that have no grades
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
 * @property {string[]} commanders
 * @property {string[]} terrains
 *
 * @typedef {{choices: Choices, patches: Patch[], book?: Earlier}} Rules
 * @typedef {{add: number | null, effect: string, rule: string, status: string}} Reason
 * @typedef {{bonus: number, rules: Reason[]}} Standing
 * @typedef {{when: string, a: Standing, b: Standing, dice: {a: number, b: number, outcome: string}[][]}} Combat
 * @typedef {{exact: number | null, count: number, estimate: number, low: number, high: number}} Figure
 */

// A sentence of the engine's, with "pikes" for "Pk" and "fast knights" for "Kn(F)".
/** @param {string} text @param {Choices} choices */
function withNames(text, { troops }) {
  return text.replace(/\b[A-Z]\w*(\(\w\))?/g, (code) =>
    troops.find((each) => each.troop === code)?.words ?? troops.find((each) => each.type === code)?.type_words ?? code);
}

// Asks a question only if it differs from the last, for answers that seldom change.
/** @template Answer @param {(question: Question) => Answer} ask */
function lastingAnswer(ask) {
  /** @type {{question: Question, answer: Answer} | undefined} */ let last;
  return (/** @type {Question} */ question) => {
    if (!last || !isCurrent(last.question, question)) last = { question, answer: ask(question) };
    return last.answer;
  };
}

// Gives null if the rules cannot be read. The job's own question then has the message.
/** @param {Question} question */
async function askRules(question) {
  /** @type {Rules | null} */ const rules = (await engine.ask(question)).json;
  if (!rules) return null;
  for (const patch of rules.patches) patch.about = withNames(patch.about ?? "", rules.choices);
  for (const number of rules.choices.numbers) number.question = withNames(number.question, rules.choices);
  return rules;
}

const askBaseRules = lastingAnswer(askRules);

// The rules before any house rule.
function rulesUnderBook() {
  return askBaseRules(underBook(["rules"]));
}
