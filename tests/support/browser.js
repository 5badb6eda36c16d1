// Put at the top of a page by browser.c, before the script that works the page.

/** @type {{errors: string[], [name: string]: unknown}} */
const report = { errors: [] };
addEventListener("error", (event) => report.errors.push(event.message));
addEventListener("securitypolicyviolation", (event) => report.errors.push(event.blockedURI));

/** @param {number} milliseconds */
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} selector */
const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);

// Chromium prints the page as it ends up.
function sendReport(sent = report) {
  if (parent !== window) return parent.postMessage(sent, "*");
  const script = Object.assign(document.createElement("script"), { type: "text/report" });
  script.text = JSON.stringify(sent).replaceAll("<", "\\u003c");
  document.documentElement.replaceChildren(script);
}
