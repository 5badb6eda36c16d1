// What analysis/rulebook/check.c puts in the page.

/**
 * @typedef {object} Limits What the rule files allow for a number.
 * @property {number} least
 * @property {number} most
 * @property {number} step
 *
 * @typedef {object} CheckQuestion
 * @property {string} question
 * @property {string} assumption
 * @property {string} hint Where in the rulebook to look.
 * @property {string} [path] Of the entry that is asked about.
 * @property {string} [reading] Its name, if there is no entry.
 * @property {string} assumed The number; or "yes" or "no".
 * @property {Limits} [limits] Only a number has them.
 * @property {string} [opposite] Without limits, the entry's value if we assumed wrongly.
 * @property {boolean} [doubtful] Among all the questions, those that would settle a reading.
 * @property {{value: string, words: string}[]} consequences Each follows if the answer is its value.
 *
 * @typedef {object} Earlier The book that the report was made with. Each line comes with its comment.
 * @property {Record<string, string[]>} values The value and the comment, by path.
 * @property {Record<string, string>} confirm By path.
 * @property {Record<string, string>} with By reading.
 * @property {Record<string, string>} without By reading.
 * @property {string[]} comments Those that have a line to themselves.
 */
