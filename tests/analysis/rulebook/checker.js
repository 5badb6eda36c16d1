// Put at the top of a check by check.c. It gives the answers in the address's fragment, reloads the
// page, saves the book, and reports what it sees.

/** @type {{answers: string[][], noStorage?: boolean}} Each answer is a choice, then any text to type. */
const plan = JSON.parse(decodeURIComponent(location.hash.slice(1)));
if (plan.noStorage) {
  Object.defineProperty(window, "localStorage", { get() { throw new Error("no storage"); } });
}

/** @type {(index: number, selector: string) => HTMLInputElement} */
const control = (index, selector) => /** @type {any} */ (document.querySelectorAll("fieldset")[index].querySelector(selector));

/** @type {(index: number, answer: string[]) => void} */
function give(index, [choice, typed]) {
  if (choice && choice !== "number") control(index, `[value=${choice}]`).click();
  if (typed === undefined) return;
  const input = control(index, choice === "number" ? ".its-number" : ".remark input");
  input.value = typed;
  input.dispatchEvent(new Event("input"));
}

// What pressing the button would download, or null.
function download() {
  let content = null, name = null;
  window.Blob = /** @type {any} */ (function (/** @type {string[]} */ parts) { content = parts.join(""); });
  URL.createObjectURL = () => "blob:";
  HTMLAnchorElement.prototype.click = function () { name = this.download; };
  byId("save", HTMLElement).click();
  return name && { name, content };
}

addEventListener("load", () => {
  try {
    if (!window.name) {
      window.name = "answered";
      plan.answers.forEach((answer, index) => give(index, answer));
      setTimeout(() => location.reload());
      return;
    }
    report.saved = download();
    report.message = texts("#saved")[0];
    report.shown = byId("book", HTMLTextAreaElement).value;
    report.progress = texts("#progress")[0];
    report.questions = texts("legend");
    report.problems = texts(".problem");
    report.standingOut = texts("[aria-current=true]");
    report.titles = texts("cite, #command");
    report.injected = document.querySelectorAll("img").length;
    report.saysEarlier = !byId("earlier", HTMLElement).hidden;
    // Chromium's window is never so narrow.
    document.body.style.width = "360px";
    report.fitsPhone = document.body.scrollWidth <= 360;
  } catch (error) {
    report.errors.push(String(error));
  }
  sendReport();
});
