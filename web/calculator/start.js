// Opens the page at the question in its address, or else where the player left it.

// Typed work that the next state would replace is set aside, and offered back, the latest first.
/** @param {Texts} stored @param {Texts} next */
function keepTyped(stored, next) {
  // What an earlier link brought is not the player's own work.
  const brought = storage.read("linked");
  /** @param {string} key */
  const isLost = (key) => key in stored && stored[key] !== next[key] && stored[key] !== brought[key];
  // The rules, and a job's choices, come back as a whole and not mixed with the link's.
  const keys = [...(RULE_KEYS.some(isLost) ? RULE_KEYS : []), ...jobs.flatMap((job) => (job.typed?.some(isLost) ? Object.keys(job.fields) : []))];
  if (keys.length) keepAside([...setAside, Object.fromEntries(keys.map((key) => [key, stored[key] ?? state.usual()[key]]))]);
}

/** @param {Texts[]} all */
function keepAside(all) {
  setAside = all;
  storage.write("aside", Object.fromEntries(all.map((texts, i) => [i, queryOf(texts)])));
}

// A link must give its own answer, so it replaces all that its job depends on.
function followAddress() {
  const linked = textsOf(location.hash.slice(1)), stored = storage.read("state");
  const isOwn = history.state === "own"; // after a reload, or Back
  if (!isOwn && !Object.keys(linked).length) return state.set({ ...state.usual(), ...stored });
  const job = jobNamed(linked.job);
  /** @type {Texts} */
  const next = { ...state.usual(), ...(isOwn ? {} : stored), ...state.usual(keysOf(job)), ...linked, job: job.name };
  keepTyped(stored, next);
  const typed = [...RULE_KEYS, ...jobs.flatMap((each) => each.typed ?? [])];
  const brought = Object.entries(linked).filter(([key, text]) => !isOwn && typed.includes(key) && text !== stored[key]);
  storage.write("linked", { ...storage.read("linked"), ...Object.fromEntries(brought) });
  state.set(next);
}

/** @param {boolean} restores */
function closeAside(restores) {
  const latest = setAside[setAside.length - 1];
  keepAside(setAside.slice(0, -1));
  state.set(restores ? latest : {});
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

let setAside = Object.values(storage.read("aside")).map(textsOf);
byId("restore", HTMLElement).addEventListener("click", () => closeAside(true));
byId("forget", HTMLElement).addEventListener("click", () => closeAside(false));
state.listen(() => (byId("aside", HTMLElement).hidden = !setAside.length));
state.listen(showRulesInForce);
state.listen(makeTabs());
addEventListener("hashchange", followAddress);
showNavigation();
followAddress();
