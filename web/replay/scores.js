// Every army's and command's losses against its break point, by side.

/** @type {(classes: string, name: string, halfLost: number, halfBreak: number) => HTMLElement} */
const scoreRow = (classes, name, halfLost, halfBreak) => {
  const bar = make("div", "bar");
  bar.style.setProperty("--share", `${Math.min(100, (100 * halfLost) / Math.max(1, halfBreak))}%`);
  const losses = make("span", "losses", `${halfLost / 2} / ${halfBreak / 2}`);
  const row = make("div", `score ${classes}`, make("span", "name", name), losses, bar);
  row.title = `${name}: ${halfLost / 2} EE lost; it breaks at ${halfBreak / 2}`;
  return row;
};

/** @type {(index: number, state: State) => HTMLElement} */
const armyScores = (index, state) => {
  const { broken } = state.armies[index], { title } = record.armies[index];
  const commands = state.commands.filter((command) => record.commands[command.index].army === index);
  // An army of one command, as in a rumble, is out at that command's break point.
  const only = commands.length === 1 ? commands[0] : undefined;
  const { halfLost } = only ?? state.armies[index];
  const { halfBreak } = only ? record.commands[only.index] : record.armies[index];
  const row = scoreRow(broken ? "army out" : "army", armyLabel(index), halfLost, halfBreak);
  row.title += `${broken ? "; broken" : ""}\n${title}`;
  const box = tinted(make("div", "", row), index);
  box.dataset.army = String(index);
  for (const command of only ? [] : commands) {
    const listed = record.commands[command.index];
    const news = command.demoralised ? "demoralised: counts as wholly lost" : command.unreliable ? "unreliable" : "";
    const line = scoreRow("command", listed.name, command.halfLost, listed.halfBreak);
    if (news) line.append(make("span", "state", news));
    box.append(line);
  }
  return box;
};

/** @param {State} state */
function showScores(state) {
  const scores = byId("scores", HTMLElement);
  scores.classList.toggle("crowd", isCrowd);
  const caption = make("p", "caption", "Element equivalents (EE) lost / break point");
  scores.replaceChildren(caption, ...["first", "second"].map((name, side) => {
    const armies = state.armies.filter((army) => army.side === side);
    const heading = isCrowd ? [make("h2", "", `${side ? "Black" : "White"} side: allies who move ${name}`)] : [];
    return make("div", name, ...heading, make("div", "armies", ...armies.map(({ index }) => armyScores(index, state))));
  }));
}
