// Put at the top of the calculator by drive.sh, after browser.js and before the script that works it.

/**
 * What the test passed in, or null.
 * @type {any}
 */
// @ts-expect-error drive.sh declares it
const given = JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(givenInBase64), (c) => c.charCodeAt(0))) || "null");

addEventListener("unhandledrejection", (event) => report.errors.push(String(event.reason)));

/**
 * Waits until `found` gives something, and gives that. The limit is only there to end a broken test.
 * @template T
 * @param {() => T} found
 * @returns {Promise<NonNullable<T>>}
 */
async function until(found) {
  for (const limit = performance.now() + 300000; performance.now() < limit; await wait(25)) {
    const value = found();
    if (value) return value;
  }
  throw new Error(`waited in vain for ${found}`);
}

// In short lines, since a browser's processes all print to one pipe. An empty one is the last.
function printReport() {
  const bytes = new TextEncoder().encode(JSON.stringify(report));
  const lines = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).match(/.{1,2000}/g) ?? [];
  for (const line of [...lines, ""]) (Reflect.get(self, "dump") ?? console.log)(`dbm24-report:${line}:\n`);
}

/**
 * Runs the stages in order, with a reload of the page between each and the next, and then prints
 * the report that they have filled.
 * @param {...(() => Promise<unknown>)} stages
 */
function drive(...stages) {
  addEventListener("load", async () => {
    const [stage, earlier] = JSON.parse(sessionStorage.getItem("drive") ?? "[0, {}]");
    Object.assign(report, earlier, { errors: report.errors });
    await stages[stage]().catch((fault) => report.errors.push(`${fault} ${fault?.stack}`));
    if (report.errors.length || stage + 1 === stages.length) return printReport();
    sessionStorage.setItem("drive", JSON.stringify([stage + 1, report]));
    location.reload();
  });
}
