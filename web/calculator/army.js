// The form for one army: a shipped one or the player's own list, with its total and its problems.

/**
 * The engine's JSON on a list. docs/formats.md describes it.
 * @typedef {{line: number, kind: string, text: string}} ListRemark
 * @typedef {{line: number, count: number, troop: string, ap: number}} ListTroops
 * @typedef {{ap: number, elements: number, ee: number, break: number}} Strength
 * @typedef {Strength & {title: string, problems: ListRemark[], not_troops: ListRemark[],
 *   options: {name: string, gives: string}[], commands: (Strength & {name: string, troops: ListTroops[]})[]}} ArmyJson
 */

// `army-a` is a shipped name, or OWN_LIST for the text in `list-a`. `options-a` has a package a line.
const OWN_LIST = "own";
const ARMY_FIELDS = { "army-a": "english", "list-a": "", "options-a": "", "army-b": "french", "list-b": "", "options-b": "" };

// How a command names one of the two armies.
/** @param {string} side @param {string} option for a package */
function armyArguments(side, option) {
  // A name from a damaged link must not pass for an option.
  const isOwn = state.get(`army-${side}`) === OWN_LIST, name = isOwn ? `${side}.txt` : state.get(`army-${side}`).replace(/^-/, "./-");
  return {
    name,
    options: listed(`options-${side}`).flatMap((taken) => [option, taken]),
    files: isOwn ? { [name]: state.get(`list-${side}`) } : {},
  };
}

/** @param {string} side @param {string} text @returns {Texts} */
function ownList(side, text) {
  return { [`army-${side}`]: OWN_LIST, [`list-${side}`]: text, [`options-${side}`]: "" };
}

/**
 * Has the engine decode a list as UTF-8, or else in the encodings that Windows saves.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function decodeList(name, bytes) {
  // A path is never taken for an option or for a shipped name.
  const question = { args: ["army", `./${name}`, "--text"], files: { [name]: bytes } };
  const plain = await engine.ask(question);
  if (plain.status === 0) return plain;
  const isWide = bytes[0] + bytes[1] === 0xff + 0xfe;
  const other = await engine.ask({ ...question, args: [...question.args, "--encoding", isWide ? "utf-16" : "windows-1252"] });
  return other.status === 0 ? other : plain;
}

/** @param {Strength} strength */
function strengthWords({ ap, elements }) {
  return `${elements} element${elements === 1 ? "" : "s"}, ${ap} army points`;
}

// Each command as the engine read it.
/** @param {ArmyJson} army */
function armyAsRead(army) {
  return [
    ...army.commands.flatMap((command) => [
      make("p", "", make("b", "", command.name), `: ${strengthWords(command)}. It breaks on losing ${command.break} of its ${command.ee} element equivalents.`),
      headedTable("troops", [["Line", "Troops", "Points"], ...command.troops.map(({ line, count, troop, ap }) => [`${line}`, `${count} ${troop}`, `${ap}`])]),
    ]),
    make("p", "", `The army breaks on losing ${army.break} of its ${army.ee} element equivalents.`),
  ];
}

/**
 * @param {string} side "a" or "b"
 * @param {(texts: Texts) => void} change
 * @param {(texts: Texts) => void} replace for a change that overwrites a list
 */
function armyForm(side, change, replace) {
  const [armyKey, listKey, optionsKey] = ["army", "list", "options"].map((key) => `${key}-${side}`);
  const letter = side.toUpperCase(), askArmy = lastingAnswer(engine.ask);
  const menu = make("select", ""), total = make("p", "total"), refusal = problemBox();
  const box = Object.assign(make("textarea", "code"), {
    rows: 10, spellcheck: false, autocapitalize: "off", ariaLabel: `The list of army ${letter}`,
    placeholder: "Paste or type a list, such as:\nCommand 1\nC-in-C Reg Cv(O)\n6 Reg Bd(O)\n4 Irr Ps(O)",
  });
  const problems = make("ul", "at-lines"), packages = make("div", ""), asRead = make("div", "");
  const details = fold("The troops, as they were read", asRead);
  total.setAttribute("role", "status");
  menu.addEventListener("change", () => change({ [armyKey]: menu.value, [optionsKey]: "" }));
  box.addEventListener("input", () => change({ [listKey]: box.value }));

  /** @param {Reply} reply of `army --text` */
  function take(reply) {
    if (reply.status === 0) replace(ownList(side, reply.json.text));
    refusal.textContent = reply.error;
  }
  const edit = button("Edit it", async () => take(await engine.ask({ args: ["army", state.get(armyKey), "--text"] })));
  const paste = button("Paste a list", () => (change({ [armyKey]: OWN_LIST, [optionsKey]: "" }), box.focus()));
  const save = button("Save it", () => saveFile(`${side}.txt`, state.get(listKey), "text/plain"));
  const open = fileButton("Open a file", async (name, bytes) => take(await decodeList(name, bytes)));
  const element = make("section", `army army-${side}`, make("div", "fields", field(`Army ${letter}`, menu)),
    make("div", "buttons", paste, open, edit, save), refusal, box, total, problems, packages, details);

  // A remark under the line that it is about.
  /** @param {ListRemark} remark @param {string} classes */
  function atLine({ line, text }, classes) {
    const lines = box.hidden ? [] : box.value.split("\n"), written = lines[line - 1];
    if (written === undefined) return make("li", classes, capitalised(text));
    const select = () => {
      const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
      box.focus();
      box.setSelectionRange(start, start + written.length);
      box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 2;
    };
    return make("li", classes, button(`Line ${line}`, select, "plain"), " ", make("code", "", written.slice(0, 200)), make("p", "", capitalised(text)));
  }

  // One that is taken stays on offer even if the list lacks it, so that it can be put back.
  /** @param {ArmyJson["options"]} offered */
  function showPackages(offered) {
    const taken = listed(optionsKey), names = [...new Set([...offered.map(({ name }) => name), ...taken])];
    const words = names.map((name, i) => `Option “${name}”${offered[i] ? `: ${offered[i].gives}` : ""}`);
    if (packages.dataset.words !== words.join("\n")) {
      packages.dataset.words = words.join("\n");
      packages.replaceChildren(...names.map((name, i) => tickBox(words[i], (on) =>
        change({ [optionsKey]: [...listed(optionsKey).filter((other) => other !== name), ...(on ? [name] : [])].join("\n") })).element));
    }
    packages.querySelectorAll("input").forEach((tick, i) => (tick.checked = taken.includes(names[i])));
  }

  /** @type {Reply | null | undefined} */ let shown;
  /** @param {Reply | null} reply which is null if there was nothing to ask */
  function showReply(reply) {
    /** @type {ArmyJson | null} */ const army = reply?.status === 0 ? reply.json : null;
    showPackages(army?.options ?? []);
    if (reply === shown) return;
    shown = reply;
    refusal.textContent = "";
    total.textContent = army ? `${strengthWords(army)}.` : reply ? "This list cannot be read yet." : "";
    details.hidden = !army;
    asRead.replaceChildren(...(army ? armyAsRead(army) : []));
    const [, line = "0", text = reply?.error] = /^[ab]\.txt:(\d+): (.*)/s.exec(reply?.error ?? "") ?? [];
    // A line that was passed over may have been meant as troops.
    const notes = box.hidden ? [] : army?.not_troops.filter(({ kind }) => kind === "note") ?? [];
    problems.replaceChildren(
      ...(text ? [{ line: Number(line), kind: "mistake", text }] : army?.problems ?? []).map((problem) => atLine(problem, "problem")),
      ...notes.map((note) => atLine({ ...note, text: "This is taken as a note, and not as troops." }, "hint")));
  }

  // It keeps up with the player, whatever the engine is doing.
  /** @type {Texts} */ let titles = {};
  function showChoice() {
    const isOwn = state.get(armyKey) === OWN_LIST;
    fillMenu(menu, [[OWN_LIST, "My own list"], ...Object.entries(titles).sort(([, x], [, y]) => x.localeCompare(y))], state.get(armyKey));
    box.hidden = save.hidden = !isOwn;
    paste.hidden = edit.hidden = isOwn;
    if (box.value !== state.get(listKey)) box.value = state.get(listKey);
  }
  state.listen(showChoice);
  showChoice();

  // Gives the army if it can be read.
  /** @param {Texts} shipped the titles, by name @param {boolean} rulesAreSound @returns {Promise<ArmyJson | null>} */
  async function update(shipped, rulesAreSound) {
    titles = shipped;
    showChoice();
    const { name, options, files } = armyArguments(side, "--option");
    const isEmpty = !box.hidden && !state.get(listKey).trim();
    const reply = isEmpty || !rulesAreSound ? null : await askArmy(underHouseRules(["army", name, ...options], files));
    showReply(reply);
    return reply?.status === 0 ? reply.json : null;
  }
  return { element, update };
}
