// Writes the answers as a book file. docs/rulebook.md has the format.

/** @type {(text: string) => string} YAML allows no control character, and a line break would end a comment. */
const oneLine = (text) => text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff\ufffe\uffff]+/gu, " ").trim();

/** @type {(text: string) => string} */
const yamlText = (text) => (/^[+-]?\w([\w.() +-]*[\w)])?$/.test(text) ? text : JSON.stringify(oneLine(text)));

/** @type {(text: string, comment: string) => string} */
const commented = (text, comment) => yamlText(text) + (comment && ` # ${oneLine(comment)}`);

const BOOK_HEADING = "What my DBM rulebook says. Add --book book.yaml to any dbm24 command.";

/** @type {(question: CheckQuestion) => string} How the comment for an answer of "something else" begins. */
const unsettledComment = (question) => `Not settled: ${question.question}`;

/**
 * @param {Earlier} earlier
 * @param {{question: CheckQuestion, answer: Answer}[]} answered
 */
function bookWith(earlier, answered) {
  /** @type {Earlier} */
  const book = JSON.parse(JSON.stringify(earlier));
  for (const { question, answer } of answered) {
    const { path, reading } = question, value = settledValue(question, answer);
    if (answer.choice === "other") book.comments.push(`${unsettledComment(question)} ${answer.remark}`);
    if (value === null) continue;
    const comment = `${question.question} ${value[0].toUpperCase()}${value.slice(1)}.`;
    if (reading) book[value === "yes" ? "with" : "without"][reading] = comment;
    else if (path && sameValue(question.assumed, value)) book.confirm[path] = comment;
    else if (path) book.values[path] = [question.opposite ?? value, comment];
  }
  return book;
}

/** @param {Earlier} book */
function bookText(book) {
  const parts = [
    [`# ${BOOK_HEADING}`, "format: 1"],
    Object.entries(book.values).map(([path, [value, comment]]) => `${yamlText(path)}: ${commented(value, comment)}`),
    .../** @type {const} */ (["confirm", "with", "without"]).map((key) => {
      const items = Object.entries(book[key]).map(([item, comment]) => `  - ${commented(item, comment)}`);
      return items.length ? [`${key}:`, ...items] : [];
    }),
    [...new Set(book.comments.map(oneLine))].filter((comment) => comment !== BOOK_HEADING).map((comment) => `# ${comment}`),
  ];
  return parts.filter((lines) => lines.length).map((lines) => `${lines.join("\n")}\n`).join("\n");
}
