// What the user has answered.

/**
 * @typedef {object} Answer
 * @property {string} choice "assumed" or "number" for a number, or else "yes" or "no"; or "other" or "skip".
 * @property {string} number As typed.
 * @property {string} remark What the rulebook says, if it is something else.
 */

/**
 * A number as players type it, such as "+3", "−1", "200p", "1,200" or "½". NaN if it is not allowed.
 * @param {string} typed
 * @param {Limits} limits
 */
function readNumber(typed, { least, most, step }) {
  const text = typed.replace("½", ".5").normalize("NFKC").replace(/\s*p(aces)?\s*$/i, "").trim()
    .replace(/^[−–]/, "-").replace(/^([+-])\s+/, "$1").replace(/^([1-9]\d?)[,. ](\d{3})$/, "$1$2").replace(",", ".");
  const number = /^[+-]?(\d+|\d*\.\d+)$/.test(text) ? Number(text) : NaN;
  return number >= least && number <= most && Number.isInteger(number / step) ? number : NaN;
}

/**
 * The number, "yes" or "no" that an answer settles on, or null if it settles nothing.
 * @param {CheckQuestion} question
 * @param {Answer} answer
 */
function settledValue(question, { choice, number }) {
  if (!question.limits) return choice === "yes" || choice === "no" ? choice : null;
  const value = choice === "number" ? readNumber(number, question.limits) : NaN;
  return choice === "assumed" ? question.assumed : Number.isNaN(value) ? null : String(value);
}

/** @type {(a: string, b: string | null) => boolean} */
const sameValue = (a, b) => b !== null && (a === b || Number(a) === Number(b));
