// The controls for one side of a duel. They write it in the engine's notation, and the engine reads it.

/** @type {Texts} */
const STANCE_WORDS = { hold: "Stands still", shoot: "Moves into range, and shoots", advance: "Advances at full speed", stalk: "Waits out of range, then charges" };

/** @param {Side} side @param {Flag[]} flags */
function spellSide(side, flags) {
  /** @type {{name: string, depth: number}[]} */ const runs = [];
  for (const rank of side.ranks) {
    const name = `${rank.irregular && rank.either_drill ? "Irr " : ""}${rank.troop}`, last = runs[runs.length - 1];
    if (last?.name === name) last.depth++;
    else runs.push({ name, depth: 1 });
  }
  return [
    runs.map(({ name, depth }) => (depth > 1 ? `${name}:${depth}` : name)).join("/"),
    ...flags.filter(({ flag }) => side.flags[flag]).map(({ flag, most }) => (most ? `${flag}=${side.flags[flag]}` : flag)),
    ...(side.stance ? [side.stance] : []),
  ].join(",");
}

// What is unusual about a side, beyond its front rank and its depth.
/** @param {Side} side */
function situationWords({ ranks: [front, ...rear], flags, stance }) {
  const others = new Set(rear.filter((rank) => rank.troop !== front.troop).map((rank) => rank.words));
  return [
    ...(others.size ? [`${[...others].join(" and ")} behind`] : []),
    ...(front.irregular && front.either_drill ? ["irregular"] : []),
    ...Object.entries(flags).filter(([, count]) => count).map(([flag, count]) => (count > 1 ? `${flag} ×${count}` : flag)),
    ...(stance ? [stance] : []),
  ];
}

// "Superior bowmen, 2 deep, uphill".
/** @param {Side} side */
function sideWords(side) {
  const depth = side.ranks.length;
  return capitalised([side.ranks[0].words, ...(depth > 1 ? [`${depth} deep`] : []), ...situationWords(side)].join(", "));
}

/** @param {Flag} flag */
function flagWords({ flag, about }) {
  return capitalised(about.includes(flag.slice(0, 3)) ? about : `${flag}${about && ": "}${about}`);
}

/** @param {number} first @param {number} last */
function countOptions(first, last) {
  return Array.from({ length: last - first + 1 }, (_, i) => [`${first + i}`, `${first + i}`]);
}

/** @param {"a" | "b"} key */
function sidePicker(key) {
  /** @type {Choices} */ let choices;
  /** @type {Side} */ let side;
  let spelling = ""; // of `side`, which need not be read again while the state has it

  /** @param {() => void} change */
  function alter(change) {
    change();
    spelling = spellSide(side, choices.flags);
    draw();
    state.set({ [key]: spelling });
  }

  /** @param {(value: string) => void} change */
  function menu(change) {
    const made = make("select", "");
    made.addEventListener("change", () => alter(() => change(made.value)));
    return made;
  }

  /** @param {string} words @param {(on: boolean) => void} change */
  const tick = (words, change) => tickBox(words, (on) => alter(() => change(on)));

  /** @param {(troop: Troop) => boolean} fits @returns {Rank} */
  const rankOf = (fits) => ({ ...(choices.troops.find(fits) ?? choices.troops[0]), irregular: false });

  // Rear ranks that were like the front one stay so.
  /** @param {Rank} front */
  function setFront(front) {
    const was = side.ranks[0].troop;
    side.ranks = side.ranks.map((rank) => (rank.troop === was ? front : rank));
  }

  const type = menu((code) => {
    const hasUsual = choices.troops.some((troop) => troop.type === code && troop.usual);
    setFront(rankOf((troop) => troop.type === code && troop.usual === hasUsual));
  });
  const grade = menu((name) => setFront({ ...rankOf((troop) => troop.troop === name), irregular: side.ranks[0].irregular && side.ranks[0].either_drill }));
  const depth = menu((count) => {
    side.ranks = Array.from({ length: Number(count) }, (_, i) => side.ranks[Math.min(i, side.ranks.length - 1)]);
  });
  const behind = menu((name) => {
    const rear = name ? rankOf((troop) => troop.troop === name) : side.ranks[0];
    side.ranks = [side.ranks[0], ...Array(Math.max(side.ranks.length - 1, name ? 1 : 0)).fill(rear)];
  });
  const stance = menu((word) => (side.stance = word || null));
  const irregular = tick("Irregular", (on) => setFront({ ...side.ranks[0], irregular: on }));
  const flags = make("div", ""), summary = make("summary", "");
  /** @type {(() => void)[]} */ let drawFlags = [];
  const element = make("fieldset", `side ${key}`, make("legend", "", `Side ${key.toUpperCase()}`),
    make("div", "fields troop", field("Troops", type), field("Grade", grade), field("Ranks", depth)),
    make("details", "", summary, make("div", "fields", field("Troops behind", behind)), irregular.element, flags,
      make("div", "fields", field("How it moves in a whole fight or line", stance))));
  element.disabled = true;
  summary.textContent = "Situation";

  /** @param {Flag} flag */
  function flagControl(flag) {
    if (flag.most) {
      const count = menu((value) => (side.flags[flag.flag] = Number(value)));
      flags.append(make("label", "tick", count, flagWords(flag)));
      return () => fillMenu(count, countOptions(0, flag.most), `${side.flags[flag.flag] ?? 0}`);
    }
    const { element, box } = tick(flagWords(flag), (on) => (side.flags[flag.flag] = Number(on)));
    flags.append(element);
    return () => void (box.checked = !!side.flags[flag.flag]);
  }

  function draw() {
    const [front, second] = side.ranks;
    const types = new Map(choices.troops.map((troop) => [troop.type, capitalised(troop.type_words)]));
    const grades = choices.troops.filter((troop) => troop.type === front.type);
    fillMenu(type, [...types], front.type);
    fillMenu(grade, grades.map((troop) => [troop.troop, capitalised(troop.grade_words || "none")]), front.troop);
    fillMenu(depth, countOptions(1, choices.most_ranks), `${side.ranks.length}`);
    fillMenu(behind, [["", "The same as in front"], ...choices.troops.map((troop) => [troop.troop, capitalised(troop.words)])],
      second && second.troop !== front.troop ? second.troop : "");
    fillMenu(stance, [["", "As such troops usually do"], ...choices.stances.map((word) => [word, STANCE_WORDS[word] ?? word])], side.stance ?? "");
    Object.assign(irregular.box, { checked: front.irregular, disabled: !front.either_drill });
    for (const drawFlag of drawFlags) drawFlag();
    summary.textContent = `Situation: ${situationWords(side).join(", ") || "nothing special"}`;
    element.disabled = false;
  }

  // Follows the state.
  /** @param {Choices} offered */
  async function update(offered) {
    const text = state.get(key);
    if (offered === choices && text === spelling) return;
    const { json } = await engine.ask(underBook(["odds", text, text, "--trials", "1"]));
    if (text !== state.get(key)) return; // The player has chosen again meanwhile.
    if (offered !== choices) {
      choices = offered;
      flags.replaceChildren();
      drawFlags = choices.flags.map(flagControl);
    }
    side = json?.sides.a ?? { ranks: [rankOf((troop) => troop.usual)], flags: {}, stance: null };
    spelling = text;
    draw();
    if (json) return;
    // Any choice then mends a side that could not be read.
    fillMenu(type, [["", "Choose…"], ...[...type.options].map((option) => [option.value, option.text])], "");
    type.options[0].disabled = true;
  }

  return { element, update, shoots: () => side?.ranks[0].shoots };
}
