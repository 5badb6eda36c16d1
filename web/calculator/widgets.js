// Controls and displays that the jobs share.

/**
 * @param {string} words
 * @param {() => void} act
 * @param {string} classes "main" for the chief action, or "plain" to look like a link
 */
function button(words, act, classes = "") {
  return Object.assign(make("button", classes, words), { type: "button", onclick: act });
}

// A control under its label.
/** @param {string} label @param {HTMLElement} control */
function field(label, control) {
  return make("label", "field", make("span", "", label), control);
}

/** @param {string} words @param {(on: boolean) => void} change */
function tickBox(words, change) {
  const box = Object.assign(make("input", ""), { type: "checkbox" });
  box.addEventListener("change", () => change(box.checked));
  return { element: make("label", "tick", box, words), box };
}

/** @param {string} summary @param {...(Node | string)} children */
function fold(summary, ...children) {
  return make("details", "", make("summary", "", summary), ...children);
}

/**
 * Fills a menu. A value that is not on offer, as from a link, is added, so the menu never misleads.
 * @param {HTMLSelectElement} menu
 * @param {string[][]} options each a value and its words
 * @param {string} value
 */
function fillMenu(menu, options, value) {
  const all = options.some(([offered]) => offered === value) ? options : [...options, [value, value]];
  const isSame = all.length === menu.length && all.every(([offered, words], i) => menu.options[i].value === offered && menu.options[i].text === words);
  if (!isSame) menu.replaceChildren(...all.map(([offered, words]) => new Option(words, offered)));
  menu.value = value;
}

// A menu that shows and changes one key of the state.
/** @param {string} key @param {string[][]} options */
function boundMenu(key, options) {
  const menu = make("select", "");
  const show = () => fillMenu(menu, options, state.get(key));
  menu.addEventListener("change", () => state.set({ [key]: menu.value }));
  state.listen(show);
  show();
  return menu;
}

/**
 * Makes a box for text show and change one key of the state.
 * @template {HTMLInputElement | HTMLTextAreaElement} Box
 * @param {string} key
 * @param {Box} box
 */
function boundText(key, box) {
  const show = () => {
    if (box.value !== state.get(key)) box.value = state.get(key);
  };
  box.addEventListener("input", () => state.set({ [key]: box.value }));
  state.listen(show);
  show();
  return box;
}

/** A place for the engine's message, which shows only while it has text. */
function problemBox() {
  const box = make("p", "problem");
  box.setAttribute("role", "alert");
  return box;
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// Only what is certain is "0" or "100%".
/** @param {number} share */
function percent(share, digits = 1) {
  const least = 10 ** -digits, value = 100 * share;
  if (share < 1e-12) return "0";
  if (share > 1 - 1e-12) return "100%";
  return value < least ? `<${least}%` : value > 100 - least ? `>${100 - least}%` : `${value.toFixed(digits)}%`;
}

/** @param {number} share @param {string} colour a class, such as an outcome's key */
function bar(share, colour) {
  const filled = make("span", colour);
  filled.style.width = `${100 * share}%`;
  return make("span", "bar", filled);
}

/** @param {{label: string, share: number, words: string, colour: string}[]} rows */
function bars(rows) {
  return make("ul", "bars", ...rows.map((row) => make("li", "", make("span", "", row.label), make("b", "", row.words), bar(row.share, row.colour))));
}

/**
 * A table whose first row and first column are headings.
 * @param {string} classes
 * @param {(Node | string)[][]} rows
 */
function headedTable(classes, [headings, ...rows]) {
  /** @param {Node | string} content @param {string} scope */
  const heading = (content, scope) => Object.assign(make("th", "", content), { scope });
  return make("table", classes,
    make("thead", "", make("tr", "", ...headings.map((content) => heading(content, "col")))),
    make("tbody", "", ...rows.map(([first, ...rest]) => make("tr", "", heading(first, "row"), ...rest.map((content) => make("td", "", content))))));
}

// Hands the player a file.
/** @param {string} name @param {BlobPart} content @param {string} type */
function saveFile(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
