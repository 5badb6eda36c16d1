// The questions of the ten-minute check, answered into the book. The book is all that is kept, so the
// answers are read back from it.

/** @type {Earlier} */
const EMPTY_BOOK = { values: {}, confirm: {}, with: {}, without: {}, comments: [] };

/** @param {Earlier} book @param {CheckQuestion} question @returns {Answer} */
function answerInBook(book, question) {
  const { path = "", reading = "", assumed, limits, opposite } = question, none = { choice: "", number: "", remark: "" };
  const value = book.values[path]?.[0], opening = unsettledComment(question);
  const remark = book.comments.find((comment) => comment.trim().startsWith(opening))?.trim().slice(opening.length).trim();
  if (value !== undefined && limits) return { ...none, choice: "number", number: value.replace(/\s*\(\w+\)$/, "") };
  if (value !== undefined && value !== opposite) return { ...none, choice: "other", remark: value };
  if (value !== undefined) return { ...none, choice: assumed === "yes" ? "no" : "yes" };
  if (Object.keys(book.confirm).some((above) => `${path}.`.startsWith(`${above}.`))) return { ...none, choice: limits ? "assumed" : assumed };
  if (reading in book.with || reading in book.without) return { ...none, choice: reading in book.with ? "yes" : "no" };
  return remark === undefined ? none : { ...none, choice: "other", remark };
}

/** @param {Earlier} earlier @param {CheckQuestion} question @param {Answer} answer which replaces any earlier one */
function bookAnswering(earlier, question, answer) {
  const book = bookWith(earlier, []), { path = "", reading = "" } = question;
  for (const part of [book.values, book.confirm]) delete part[path];
  for (const part of [book.with, book.without]) delete part[reading];
  book.comments = book.comments.filter((comment) => !comment.trim().startsWith(unsettledComment(question)));
  return bookWith(book, [{ question, answer }]);
}

function correctionsForm() {
  const AT_A_TIME = 8;
  const search = Object.assign(make("input", ""), { type: "search", placeholder: "such as: knights factor" });
  const status = make("p", "hint"), list = make("div", ""), askQuestions = lastingAnswer(engine.ask);
  const more = button("Show more", () => {
    const first = list.children.length;
    showMore();
    list.children[first]?.querySelector("input")?.focus();
  });
  const mine = tickBox("Show only what I have answered", () => showFound());
  const element = make("div", "",
    make("p", "", "Look up as many of these as you like. Answer for plain DBM, without DBM24's changes. Each answer applies at once, on every tab."),
    make("p", "hint", "Troops are beaten if their total is lower than the enemy's but more than half, and doubled if it is half or less."),
    make("div", "fields", field("Search for any number or rule", search)), mine.element, status, list, more);
  status.setAttribute("role", "status");
  /** @type {CheckQuestion[]} */ let questions = [];
  /** @type {CheckQuestion[]} */ let found = [];
  /** @type {Choices | undefined} */ let choices;
  const titleOf = (/** @type {CheckQuestion} */ { question }) => (choices ? withNames(question, choices) : question);
  // The book that the forms show, as its text and in its parts.
  /** @type {string | undefined} */ let text;
  let book = EMPTY_BOOK;

  /** @param {CheckQuestion} question */
  function formOf(question) {
    return questionForm(question, answerInBook(book, question), { title: titleOf(question), unforeseen: "" }, (answer) => {
      book = bookAnswering(book, question, answer);
      text = bookText(book) === bookText(EMPTY_BOOK) ? "" : bookText(book);
      state.set({ book: text });
    }).element;
  }

  function showMore() {
    list.append(...found.slice(list.children.length, list.children.length + AT_A_TIME).map(formOf));
    more.hidden = list.children.length >= found.length;
  }

  function showFound() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean), isAll = !words.length && !mine.box.checked;
    found = questions.filter((question) => {
      if (isAll) return question.doubtful;
      const all = `${titleOf(question)} ${question.question} ${question.path ?? ""}`.toLowerCase();
      return words.every((word) => all.includes(word)) && (!mine.box.checked || answerInBook(book, question).choice);
    });
    status.textContent = isAll ? `These are the ${found.length} points that we doubt most. Those where we are likeliest to be wrong come first.`
      : found.length ? `Questions found: ${found.length}.` : "No question was found.";
    list.replaceChildren();
    showMore();
  }
  search.addEventListener("input", showFound);

  /** @param {string} now the book's text @param {Earlier | null} read the same in its parts, or null if it is refused */
  async function update(now, read) {
    // They are asked without the book, so that each says what we assumed before it.
    const asked = (await askQuestions({ args: ["rules", "--questions", "--rules", state.get("rules")] })).json?.questions ?? [];
    choices = (await rulesUnderBook())?.choices ?? choices;
    if (now !== state.get("book")) return;
    // If the forms themselves wrote a book that is refused, they stay, so that the answer can be taken back.
    element.hidden = !read && now !== text;
    if (!read || (now === text && asked === questions)) return;
    [questions, text, book] = [asked, now, read];
    showFound();
  }
  return { element, update };
}
