// One question on the page.

/** @type {(question: CheckQuestion) => string[][]} Each choice with its label. */
function choicesOf({ limits, assumed, opposite }) {
  /** @type {(choice: string, label: string) => string[]} */
  const marked = (choice, label) => [choice, choice === assumed ? `${label}, ${opposite === "never" ? "exactly so" : "as assumed"}` : label];
  const plain = limits
    ? [["assumed", `${assumed}, as assumed`], ["number", "Another number"]]
    : [marked("yes", "Yes"), marked("no", opposite === "never" ? "No, never" : "No")];
  return [...plain, ["other", limits ? "Something else" : "Partly, or something else"], ["skip", "Skip"]];
}

/** @type {(limits: Limits) => string} */
const allowedNumbers = ({ least, most, step }) =>
  `Enter ${step === 1 ? "a whole number" : "a whole number or a half"} from ${least} to ${most.toLocaleString("en")}.`;

/**
 * @param {CheckQuestion} question
 * @param {Answer} answer which the form keeps up to date
 * @param {{title: string, unforeseen: string}} words The second is shown under a number with no known consequence.
 * @param {(answer: Answer) => void} changed
 */
function questionForm(question, answer, words, changed) {
  const { limits } = question, subject = encodeURIComponent(question.path ?? question.reading ?? "");
  const number = Object.assign(make("input", "its-number"), { type: "text", value: answer.number, autocomplete: "off" });
  const remark = Object.assign(make("input", ""), { type: "text", value: answer.remark, autocomplete: "off", maxLength: 500 });
  const problem = Object.assign(make("p", "problem"), { id: `problem-${subject}` });
  problem.setAttribute("aria-live", "polite");
  number.setAttribute("aria-label", "The number in your rulebook");
  number.setAttribute("aria-describedby", problem.id);
  // A phone's number pad may have no minus sign.
  if (limits && limits.least >= 0) number.inputMode = "decimal";

  const choices = choicesOf(question).map(([value, label]) => {
    const radio = Object.assign(make("input", ""), { type: "radio", name: `answer-${subject}`, value, autocomplete: "off" });
    radio.addEventListener("change", () => choose(value));
    return { radio, box: make("div", "choice", make("label", "", radio, label), ...(value === "number" ? [number] : [])) };
  });
  const other = make("div", "remark",
    make("label", "", "What does your rulebook say?", remark),
    make("p", "hint", "This is saved as a comment and changes no rule, so the question stays open. To write the rule yourself, see docs/rulebook.md."));
  const consequences = question.consequences.map(({ value, words }) =>
    make("li", "", make("strong", "", limits ? `If it is ${value}: ` : `If ${value}: `), words));
  const unforeseen = make("p", "hint", words.unforeseen);
  const element = make("fieldset", "lookup",
    make("legend", "", words.title),
    make("p", "", make("strong", "", question.assumption), " ", make("span", "hint", question.hint)),
    make("div", "choices", ...choices.map(({ box }) => box)), problem, other,
    make("ul", "consequences", ...consequences), unforeseen);

  const isAnswered = () => answer.choice === "other" || settledValue(question, answer) !== null;
  const lacksNumber = () => answer.choice === "number" && !isAnswered();

  function show() {
    const value = settledValue(question, answer);
    for (const { radio, box } of choices) box.classList.toggle("chosen", (radio.checked = radio.value === answer.choice));
    const follows = question.consequences.map((consequence) => sameValue(consequence.value, value));
    consequences.forEach((item, at) => item.setAttribute("aria-current", String(follows[at])));
    unforeseen.hidden = !limits || value === null || sameValue(question.assumed, value) || follows.includes(true);
    other.hidden = answer.choice !== "other";
    problem.textContent = limits && lacksNumber() ? allowedNumbers(limits) : "";
    number.setAttribute("aria-invalid", String(lacksNumber()));
    element.classList.toggle("answered", isAnswered());
  }

  /** @param {string} choice */
  function choose(choice) {
    Object.assign(answer, { choice, number: number.value, remark: remark.value });
    show();
    changed(answer);
  }

  number.addEventListener("input", () => choose("number"));
  remark.addEventListener("input", () => choose("other"));
  show();
  return { question, answer, element, number, isAnswered, lacksNumber };
}
