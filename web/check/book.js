// Writes the answers as a book file. docs/rulebook.md has the format.

/** @type {(text: string) => string} YAML allows no control character, and a line break would end a comment. */
const oneLine = (text) => text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff\ufffe\uffff]+/gu, " ").trim();

/** @type {(text: string) => string} */
const yamlText = (text) => (/^[+-]?\w([\w.() +-]*[\w)])?$/.test(text) ? text : JSON.stringify(oneLine(text)));

/** @param {{question: Question, answer: Answer}[]} answered */
function bookText(answered) {
  const values = new Map(Object.entries(record.earlier.values).map(([path, value]) => [path, yamlText(value)]));
  const readings = new Map(Object.entries(record.earlier.readings).map(([name, agrees]) => [name, { agrees, why: "" }]));
  const remarks = new Set(record.earlier.remarks), confirmed = [];
  for (const { question, answer } of answered) {
    if (answer.choice === "other") remarks.add(oneLine(`${record.remark} ${question.question} ${answer.remark}`));
    const value = settledValue(question, answer);
    if (value === null) continue;
    const why = ` # ${oneLine(question.question)} ${value === "yes" ? "Yes" : value === "no" ? "No" : value}.`;
    for (const reading of question.readings) readings.set(reading.name, { agrees: sameValue(reading.value, value), why });
    if (!question.path) continue;
    if (sameValue(question.assumed, value)) confirmed.push(yamlText(question.path) + why);
    else values.set(question.path, yamlText(question.opposite ?? value) + why);
  }
  /** @type {(key: string, items: string[]) => string[]} */
  const list = (key, items) => (items.length ? [`${key}:`, ...items.map((item) => `  - ${item}`)] : []);
  /** @param {boolean} wanted */
  const named = (wanted) => [...readings].filter(([, { agrees }]) => agrees === wanted).map(([name, { why }]) => yamlText(name) + why);
  const parts = [
    ["# What my DBM rulebook says. Add --book book.yaml to any dbm24 command.", "format: 1"],
    [...values].map(([path, value]) => `${yamlText(path)}: ${value}`),
    list("confirm", confirmed),
    list("with", named(true)),
    list("without", named(false)),
    [...remarks],
  ];
  return parts.filter((lines) => lines.length).map((lines) => `${lines.join("\n")}\n`).join("\n");
}
