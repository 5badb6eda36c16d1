// What a player does on any tab, for the scripts in drivers/. It catches what the page saves or copies.

function player() {
  /** @type {Blob[]} */ const saved = [];
  let copied = "";
  const makeAddress = URL.createObjectURL;
  URL.createObjectURL = (blob) => (saved.push(/** @type {Blob} */ (blob)), makeAddress(blob));
  HTMLAnchorElement.prototype.click = () => {};
  Object.defineProperty(navigator, "clipboard", { value: { writeText: async (/** @type {string} */ text) => (copied = text) } });

  const PANEL = "[role=tabpanel]:not([hidden])";
  const settled = () => until(() => document.querySelector(`${PANEL}[aria-busy=false]`) && !document.querySelector(`${PANEL} [aria-busy=true]`));
  const shown = (/** @type {string} */ selector) => texts(`${PANEL} ${selector}`).join("|");

  /** @param {string} selector @param {string} words that its text starts with @returns {HTMLElement} */
  const find = (selector, words) => {
    const found = [...document.querySelectorAll(selector)].find((each) => each.textContent?.startsWith(words));
    if (!(found instanceof HTMLElement)) throw new Error(`no ${selector} says ${words}`);
    return found;
  };

  /** @param {string} words */
  const press = (words, selector = `${PANEL} :is(button, label)`) => (find(selector, words).click(), settled());

  /** @param {string} selector @param {string} value */
  const type = (selector, value) => {
    Object.assign(document.querySelector(`${PANEL} ${selector}`) ?? {}, { value });
    document.querySelector(`${PANEL} ${selector}`)?.dispatchEvent(new Event("input"));
    return settled();
  };

  /** @param {string} fragment */
  const follow = async (fragment) => {
    const followed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    location.hash = fragment;
    await followed;
    await settled();
  };

  // How far anything sticks out of a phone's width, with text of twice the size.
  const overflow = () => {
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    document.querySelectorAll("details").forEach((details) => (details.open = true));
    main.style.width = "360px";
    document.documentElement.style.fontSize = "200%";
    const excess = main.scrollWidth - main.clientWidth;
    main.style.width = document.documentElement.style.fontSize = "";
    return excess;
  };

  return { PANEL, saved, copied: () => copied, settled, shown, find, press, type, follow, overflow };
}
