// Opening the player's files, and getting back what one replaced.

/** @param {string} words @param {(name: string, bytes: Uint8Array) => void} take */
function fileButton(words, take) {
  // The engine refuses a far smaller file than this, so there is no need to read more.
  const MOST_BYTES = 32e6;
  const input = Object.assign(make("input", ""), { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) take(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    input.value = ""; // so that the same file can be opened again
  });
  return make("span", "", button(words, () => input.click()), input);
}

/**
 * Keeps part of the state before it is overwritten, and offers it back, also after a reload.
 * @param {string} name in storage
 * @param {string} words
 * @param {(texts: Texts) => void} restore
 */
function undoBox(name, words, restore) {
  let kept = storage.read(`replaced-${name}`);
  /** @param {Texts} texts */
  function hold(texts) {
    storage.write(`replaced-${name}`, (kept = texts));
    element.hidden = !Object.keys(kept).length;
  }
  const element = make("p", "warning undo", `${words} `,
    button("Undo that", () => (restore(kept), hold({})), "plain"), " ", button("Dismiss", () => hold({}), "plain"));
  hold(kept);
  return { element, keep: (/** @type {string[]} */ keys) => hold(Object.fromEntries(keys.map((key) => [key, state.get(key)]))) };
}
