// Lays out the questions, shows progress, and saves the book.

/** @type {{questions: CheckQuestion[], earlier: Earlier}} */
const record = JSON.parse(byId("record", HTMLScriptElement).text);
const forms = record.questions.map((question, index) => {
  const words = { title: `${index + 1}. ${question.question}`, unforeseen: "Run the report again to see what this number changes." };
  return questionForm(question, storedAnswer(question), words, (answer) => {
    storeAnswer(question, answer);
    showProgress();
  });
});
const book = byId("book", HTMLTextAreaElement);

/** @param {string} message */
function tell(message, failed = false) {
  Object.assign(byId("saved", HTMLElement), { textContent: message, className: failed ? "failed" : "" });
}

function showProgress() {
  const answered = forms.filter((form) => form.isAnswered()).length;
  Object.assign(byId("bar", HTMLProgressElement), { max: forms.length || 1, value: answered });
  byId("progress", HTMLElement).textContent = `${answered} of ${forms.length} answered`;
  book.value = bookText(bookWith(record.earlier, forms));
  book.rows = Math.min(20, book.value.split("\n").length + 1);
  tell("");
}

// A mistyped number would otherwise be left out of the file unnoticed.
function isReady() {
  const at = forms.findIndex((form) => form.lacksNumber());
  if (at >= 0) {
    tell(`Nothing is saved yet. Give question ${at + 1} a number, or skip it.`, true);
    forms[at].number.focus();
  }
  return at < 0;
}

byId("save", HTMLElement).addEventListener("click", () => {
  if (!isReady()) return;
  const href = URL.createObjectURL(new Blob([book.value], { type: "application/yaml" }));
  Object.assign(make("a", ""), { href, download: "book.yaml" }).click();
  tell("Look for book.yaml among your downloads.");
});

byId("copy", HTMLElement).addEventListener("click", async () => {
  if (!isReady()) return;
  try {
    await navigator.clipboard.writeText(book.value);
    tell("The text is copied. Paste it into a plain text file named book.yaml.");
  } catch {
    book.focus();
    book.select();
    tell("The text below is selected. Copy it, and paste it into a plain text file named book.yaml.");
  }
});

// Following the link would add a step to the history, where the answers may be kept.
document.querySelector("footer a")?.addEventListener("click", (event) => {
  event.preventDefault();
  byId("finish", HTMLElement).scrollIntoView();
  byId("save", HTMLElement).focus();
});

byId("questions", HTMLElement).append(...forms.map((form) => form.element));
byId("nothing", HTMLElement).hidden = forms.length > 0;
for (const part of document.querySelectorAll(".if-asking")) part.toggleAttribute("hidden", !forms.length);
Object.assign(byId("earlier", HTMLElement), {
  hidden: !forms.length || Object.values(record.earlier).every((part) => !Object.keys(part).length),
  textContent: "This report was made with your earlier answers. The file that you save here keeps them, so it can replace the earlier one.",
});
showProgress();
