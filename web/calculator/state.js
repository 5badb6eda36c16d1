// All that the player has chosen or typed, as named texts. They are kept in the address, so that a
// link holds them, and in the browser's storage, for the next visit.

/** @typedef {Record<string, string>} Texts */

/** @param {string} query */
function textsOf(query) {
  return Object.fromEntries(new URLSearchParams(query));
}

/** @param {Texts} texts */
function queryOf(texts) {
  // Colons, commas and slashes may stand in an address. Chat programs cut a link at a bracket.
  return String(new URLSearchParams(texts)).replace(/%(3A|2C|2F)/g, decodeURIComponent);
}

// A browser may refuse storage, or have none left. The address alone then serves.
const storage = {
  /** @param {string} name */
  read(name) {
    try {
      return textsOf(localStorage.getItem(`dbm24-${name}`) ?? "");
    } catch {
      return {};
    }
  },
  /** @param {string} name @param {Texts} texts */
  write(name, texts) {
    try {
      localStorage.setItem(`dbm24-${name}`, queryOf(texts));
    } catch {}
  },
};

const state = (() => {
  /** @type {Map<string, string>} */ const usual = new Map();
  /** @type {Map<string, string>} */ const changed = new Map();
  /** @type {(() => void)[]} */ const listeners = [];
  let retry = 0;

  function writeAddress() {
    clearTimeout(retry);
    try {
      history.replaceState("own", "", `#${queryOf({ job: get("job"), ...Object.fromEntries(changed) })}`);
    } catch {
      retry = setTimeout(writeAddress, 2000); // Browsers limit how often the address may change.
    }
  }

  /** @param {string} key */
  function get(key) {
    return changed.get(key) ?? usual.get(key) ?? "";
  }

  // Keys that were never declared are dropped.
  /** @param {Texts} texts */
  function set(texts) {
    for (const [key, text] of Object.entries(texts)) {
      if (usual.has(key) && usual.get(key) !== text) changed.set(key, text);
      else changed.delete(key);
    }
    storage.write("state", Object.fromEntries(changed));
    writeAddress();
    for (const listener of listeners) listener();
  }

  return {
    get,
    set,
    // Gives keys their first values.
    /** @param {Texts} texts */
    declare: (texts) => Object.entries(texts).forEach(([key, text]) => usual.set(key, text)),
    /** @param {string[]} keys @returns {Texts} their first values */
    usual: (keys = [...usual.keys()]) => Object.fromEntries(keys.map((key) => [key, usual.get(key) ?? ""])),
    /** @param {string[]} keys @returns {Texts} those that no longer have their first values */
    changes: (keys) => Object.fromEntries([...changed].filter(([key]) => keys.includes(key))),
    /** @param {() => void} listener */
    listen: (listener) => void listeners.push(listener),
  };
})();
