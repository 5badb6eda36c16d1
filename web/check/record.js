// What analysis/rulebook/check.c puts in the page.

/**
 * @typedef {object} Limits What the rule files allow for a number.
 * @property {number} least
 * @property {number} most
 * @property {number} step
 *
 * @typedef {object} Question
 * @property {string} question
 * @property {string} assumption
 * @property {string} hint Where in the rulebook to look.
 * @property {string} [path] Of the entry, unless the question is about a reading alone.
 * @property {string} assumed The number; or "yes" or "no".
 * @property {Limits} [limits] Only a number has them.
 * @property {string} [opposite] Without limits, the entry's value if we assumed wrongly.
 * @property {{name: string, value: string}[]} readings Each is right if the answer is its value.
 * @property {{value: string, words: string}[]} consequences Each follows if the answer is its value.
 *
 * @typedef {object} Earlier The book that the report was made with.
 * @property {Record<string, string>} values By path.
 * @property {Record<string, boolean>} readings Whether the rulebook agrees, by name.
 * @property {string[]} remarks Its comments on what the rulebook says instead.
 */

/** @type {{questions: Question[], earlier: Earlier, remark: string}} `remark` begins such a comment. */
const record = JSON.parse(byId("record", HTMLScriptElement).text);
