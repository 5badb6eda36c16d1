// Opens the page at the question in its address, or else where the player left it.

// A link must give its own answer, so it replaces all that its job depends on. Typed work that it
// replaces is set aside, and offered back.
function followAddress() {
  const linked = textsOf(location.hash.slice(1)), stored = storage.read("state");
  if (history.state === "own") return state.set({ ...state.usual(), ...linked });
  if (!Object.keys(linked).length) return state.set({ ...state.usual(), ...stored });
  const job = jobNamed(linked.job);
  /** @type {Texts} */
  const next = { ...state.usual(), ...stored, ...state.usual(keysOf(job)), ...linked, job: job.name };
  const typed = [...RULE_KEYS, ...jobs.flatMap((each) => each.typed ?? [])];
  // What an earlier link brought is not the player's own work.
  const brought = storage.read("linked");
  const replaced = Object.entries(stored).filter(([key, text]) => typed.includes(key) && text !== next[key] && text !== brought[key]);
  if (replaced.length) {
    // The rules come back as a whole, and not mixed with the link's.
    const rules = RULE_KEYS.map((key) => [key, stored[key] ?? state.usual()[key]]);
    setAside = { ...Object.fromEntries(rules), ...setAside, ...Object.fromEntries(replaced) };
    storage.write("aside", setAside);
  }
  storage.write("linked", { ...brought, ...Object.fromEntries(Object.entries(linked).filter(([key, text]) => typed.includes(key) && text !== stored[key])) });
  state.set(next);
}

/** @param {Texts} restored */
function closeAside(restored) {
  setAside = {};
  storage.write("aside", setAside);
  state.set(restored);
  byId(`tab-${openJob().name}`, HTMLElement).focus();
}

// The page may be alone in its folder, so it links to the reports only when one of them led here.
function showNavigation() {
  const from = new URLSearchParams(location.search).get("from");
  if (from === null) return;
  const report = from && encodeURIComponent(from);
  const pages = report ? [[report, "Report"], [`${report}-brief`, "Brief"], [`${report}-playsheet`, "Playsheet"]] : [];
  byId("site", HTMLElement).firstElementChild?.after(...pages.map(([name, words]) => Object.assign(make("a", "", words), { href: `${name}.html` })));
  byId("site", HTMLElement).hidden = false;
}

let setAside = storage.read("aside");
byId("restore", HTMLElement).addEventListener("click", () => closeAside(setAside));
byId("forget", HTMLElement).addEventListener("click", () => closeAside({}));
state.listen(() => (byId("aside", HTMLElement).hidden = !Object.keys(setAside).length));
state.listen(showRulesInForce);
state.listen(makeTabs());
addEventListener("hashchange", followAddress);
showNavigation();
followAddress();
