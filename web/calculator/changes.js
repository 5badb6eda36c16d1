// The controls that make house rules: a switch for each rule of DBM24, and a box for each number.

/** @param {string} key @param {(item: string) => boolean} isOld @param {string[]} added @returns {Texts} */
function relisted(key, isOld, added = []) {
  return { [key]: [...listed(key).filter((item) => !isOld(item)), ...added].join("\n") };
}

/** @param {string} item as PATH=VALUE */
function settingOf(item) {
  const [path, ...value] = item.split("=");
  return { path, value: value.join("=") };
}

/** @param {Patch} patch */
function patchWords({ rule, about, patch, kind }) {
  return capitalised(`${rule ? `${kind === "option" ? "optional " : ""}rule ${rule}: ` : ""}${about || patch}`);
}

/**
 * Each house rule in words, with the change of state that takes it back.
 * @param {Rules | null} rules
 */
function houseRules(rules) {
  return Object.keys(HOUSE_FIELDS).flatMap((key) => listed(key).map((item) => {
    const { path, value } = settingOf(item);
    const number = rules?.choices.numbers.find((each) => each.path === path), patch = rules?.patches.find((each) => each.patch === item);
    const words = key !== "set" ? `Switched ${key === "with" ? "on" : "off"}. ${patch ? patchWords(patch) : item}.`
      : number ? `${number.question} Now ${value}; it was ${number.value}.` : item;
    return { words, undo: () => relisted(key, (other) => other === item) };
  }));
}

function patchSwitches() {
  const element = make("div", "");
  /** @type {Patch[] | undefined} */ let shown;
  /** @type {{patch: Patch, box: HTMLInputElement}[]} */ let switches = [];

  /** @param {Patch} patch */
  function add(patch) {
    const isIt = (/** @type {string} */ item) => item === patch.patch, wasOn = patch.state === "on";
    const tick = tickBox(patchWords(patch), (on) => state.set({
      ...relisted("with", isIt, on && !wasOn ? [patch.patch] : []),
      ...relisted("without", isIt, wasOn && !on ? [patch.patch] : []),
    }));
    element.append(tick.element);
    return { patch, box: tick.box };
  }

  /** @param {Patch[]} patches */
  function update(patches) {
    if (patches !== shown) {
      element.replaceChildren();
      // A reading is a doubt about the rulebook, which belongs in the book.
      switches = (shown = patches).filter((patch) => patch.kind !== "reading").map(add);
    }
    for (const { patch, box } of switches) {
      box.checked = patch.state === "on" ? !listed("without").includes(patch.patch) : listed("with").includes(patch.patch);
    }
  }
  return { element, update };
}

// A number's question, with a box and two buttons to answer it.
/** @param {RuleNumber} number */
function numberRow({ path, question, value }) {
  const box = Object.assign(make("input", ""), { type: "number", step: "any", placeholder: `${value}` });
  const isIt = (/** @type {string} */ item) => settingOf(item).path === path;
  const write = () => state.set(relisted("set", isIt, box.value === "" || Number(box.value) === value ? [] : [`${path}=${box.value}`]));
  /** @param {string} sign @param {number} direction @param {string} words */
  const stepper = (sign, direction, words) => Object.assign(button(sign, () => {
    box.value = `${Number(box.value || value) + direction * (question.includes("paces") ? 10 : 1)}`;
    write();
  }), { ariaLabel: `${words}: ${question}` });
  box.addEventListener("input", write);
  box.ariaLabel = question;
  const element = make("div", "number", make("span", "", question), make("span", "stepper", stepper("−", -1, "Less"), box, stepper("+", 1, "More")));
  element.dataset.path = path;

  function update() {
    const setting = listed("set").find(isIt);
    if (box !== document.activeElement) box.value = setting ? `${Number(settingOf(setting).value)}` : `${value}`;
    element.classList.toggle("changed", !!setting);
  }
  return { element, update };
}

// Rows that are still wanted stay in place, so that a box keeps its focus as the answer changes.
function numberList() {
  const element = make("div", "");
  /** @type {Map<string, ReturnType<typeof numberRow>>} */ let rows = new Map();

  /** @param {RuleNumber[]} numbers */
  function update(numbers) {
    const earlier = rows;
    rows = new Map(numbers.map((number) => [JSON.stringify(number), earlier.get(JSON.stringify(number)) ?? numberRow(number)]));
    for (const [key, row] of earlier) if (!rows.has(key)) row.element.remove();
    [...rows.values()].forEach((row, i) => {
      if (element.children[i] !== row.element) element.insertBefore(row.element, element.children[i] ?? null);
      row.update();
    });
  }
  return { element, update };
}

function numberSearch() {
  const MOST_FOUND = 12;
  const box = Object.assign(make("input", ""), { type: "search", placeholder: "such as: knights factor" });
  const list = numberList(), status = make("p", "hint");
  status.setAttribute("role", "status");
  /** @type {Choices | undefined} */ let choices;

  function update(offered = choices) {
    if (!(choices = offered)) return;
    const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = choices.numbers.filter(({ path, question }) => words.length && words.every((word) => `${question} ${path}`.toLowerCase().includes(word)));
    list.update(found.slice(0, MOST_FOUND));
    status.textContent = !words.length ? "Type the name of some troops, or a word such as factor, range, move, rank or cost."
      : !found.length ? "No number has those words."
      : found.length > MOST_FOUND ? `These are the first ${MOST_FOUND} of ${found.length}. Add a word to narrow them.` : "";
  }
  box.addEventListener("input", () => update());
  return { element: make("div", "", make("div", "fields", field("Search for", box)), list.element, status), update };
}
