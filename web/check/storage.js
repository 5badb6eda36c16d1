// How answers outlast a reload.

/** @type {(question: CheckQuestion) => string} */
const storageKey = (question) => `dbm24 check: ${question.question} ${question.assumption}`;

/**
 * Some browsers give a local file no storage. The tab's history then keeps the answers.
 * @param {CheckQuestion} question
 * @param {Answer} answer
 */
function storeAnswer(question, answer) {
  try {
    localStorage.setItem(storageKey(question), JSON.stringify(answer));
  } catch {
    history.replaceState({ ...history.state, [storageKey(question)]: answer }, "");
  }
}

/** @type {(question: CheckQuestion) => Answer} */
function storedAnswer(question) {
  let stored = history.state?.[storageKey(question)];
  try {
    stored ??= JSON.parse(localStorage.getItem(storageKey(question)) ?? "null");
  } catch {
    // The question is then unanswered.
  }
  return { choice: "", number: "", remark: "", ...stored };
}
