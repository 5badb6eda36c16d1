// Writes the answers as a book file. docs/rulebook.md has the format.

/** @type {(text: string) => string} YAML allows no control character, and a line break would end a comment. */
const oneLine = (text) => text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff\ufffe\uffff]+/gu, " ").trim();

/** @type {(text: string) => string} */
const yamlText = (text) => (/^[+-]?\w([\w.() +-]*[\w)])?$/.test(text) ? text : JSON.stringify(oneLine(text)));

/** @type {(text: string, comment: string) => string} */
const commented = (text, comment) => yamlText(text) + (comment && ` # ${oneLine(comment)}`);

/** @param {{question: Question, answer: Answer}[]} answered */
function bookText(answered) {
  /** @type {Earlier} */
  const book = JSON.parse(JSON.stringify(record.earlier));
  for (const { question, answer } of answered) {
    const { path, reading } = question, value = settledValue(question, answer);
    if (answer.choice === "other") book.comments.push(`Not settled: ${question.question} ${answer.remark}`);
    if (value === null) continue;
    const comment = `${question.question} ${value[0].toUpperCase()}${value.slice(1)}.`;
    if (reading) book[value === "yes" ? "with" : "without"][reading] = comment;
    else if (path && sameValue(question.assumed, value)) book.confirm[path] = comment;
    else if (path) book.values[path] = [question.opposite ?? value, comment];
  }
  const heading = "What my DBM rulebook says. Add --book book.yaml to any dbm24 command.";
  const parts = [
    [`# ${heading}`, "format: 1"],
    Object.entries(book.values).map(([path, [value, comment]]) => `${yamlText(path)}: ${commented(value, comment)}`),
    .../** @type {const} */ (["confirm", "with", "without"]).map((key) => {
      const items = Object.entries(book[key]).map(([item, comment]) => `  - ${commented(item, comment)}`);
      return items.length ? [`${key}:`, ...items] : [];
    }),
    [...new Set(book.comments.map(oneLine))].filter((comment) => comment !== heading).map((comment) => `# ${comment}`),
  ];
  return parts.filter((lines) => lines.length).map((lines) => `${lines.join("\n")}\n`).join("\n");
}
