// The rules that every job plays by: a rule set, and the player's book and house rules.

// `book` is the text of book.yaml. `with` and `without` list patches, and `set` lists PATH=VALUE,
// one to a line.
const BASE_FIELDS = { rules: "dbm24", book: "" };
const HOUSE_FIELDS = { with: "", without: "", set: "" };
const RULE_KEYS = Object.keys({ ...BASE_FIELDS, ...HOUSE_FIELDS });
state.declare({ ...BASE_FIELDS, ...HOUSE_FIELDS });

/** @param {string} key */
function listed(key) {
  return state.get(key).split("\n").filter(Boolean);
}

// The house rules as options.
/** @param {string[]} names the options for `with`, `without` and `set` */
function houseOptions(names = ["--with", "--without", "--set"]) {
  return Object.keys(HOUSE_FIELDS).flatMap((key, i) => listed(key).flatMap((item) => [names[i], item]));
}

/**
 * A question under the rule set and the book, without the house rules.
 * @param {string[]} args
 * @param {Question["files"]} files
 * @returns {Question}
 */
function underBook(args, files = {}) {
  const rules = state.get("rules"), book = state.get("book");
  return {
    args: [...args, ...(rules === BASE_FIELDS.rules ? [] : ["--rules", rules]), ...(book ? ["--book", "book.yaml"] : [])],
    files: book ? { ...files, "book.yaml": book } : files,
  };
}

/**
 * A question under all the rules in force.
 * @param {string[]} args
 * @param {Question["files"]} files
 */
function underHouseRules(args, files = {}) {
  return underBook([...args, ...houseOptions()], files);
}

// Whether the state still asks what it asked.
/** @param {Question} then @param {Question} now */
function isCurrent(then, now) {
  return JSON.stringify(then) === JSON.stringify(now);
}

// For an answer to end with, so that a picture of it is not taken for plain DBM24.
function rulesWords(withHouseRules = true) {
  const parts = [state.get("book") && "corrections from a rulebook", withHouseRules && houseOptions().length && "house rules"].filter(Boolean);
  const isPlain = !parts.length && state.get("rules") === BASE_FIELDS.rules;
  return isPlain ? [] : [make("p", "hint", `Played under ${state.get("rules").toUpperCase()}${parts.length ? ` with ${parts.join(" and ")}` : ""}.`)];
}

// Says on every tab that the answers are not those of plain DBM24, and offers the way back.
function showRulesInForce() {
  const count = houseOptions().length / 2;
  /** @type {[boolean, string, string, Texts][]} */
  const notices = [
    [state.get("rules") !== BASE_FIELDS.rules, `The rule set is ${state.get("rules")}.`, "Use DBM24", state.usual(["rules"])],
    [!!state.get("book"), "Corrections from a rulebook apply.", "See them", { job: "rules" }],
    [count > 0, count > 1 ? `${count} house rules apply.` : "1 house rule applies.", count > 1 ? "See them" : "See it", { job: "whatif" }],
  ];
  const shown = notices.filter(([applies, , , change]) => applies && change.job !== state.get("job"));
  byId("in-force", HTMLElement).replaceChildren(
    ...shown.map(([, words, action, change]) => make("p", "", `${words} `, button(action, () => state.set(change), "plain"))),
  );
}
