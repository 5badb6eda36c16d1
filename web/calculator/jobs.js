// The tabs, each of which is one job.

/**
 * @typedef {object} Job
 * @property {string} name in the address
 * @property {string} title on its tab
 * @property {Texts} fields its keys in the state, with their first values
 * @property {string[]} [typed] the keys that took work to fill, and that a link must not lose
 * @property {() => string[]} [idle] the keys that now play no part, which a link leaves out
 * @property {(panel: HTMLElement) => () => void | Promise<void>} open fills the panel when it is first
 *   shown. What it returns is called after every change of the state while the tab is open, but
 *   never while an earlier call is unfinished.
 */

/** @type {Job[]} */
const jobs = [];

/** @param {Job} job */
function addJob(job) {
  if (!jobs.length) state.declare({ job: job.name });
  state.declare(job.fields);
  jobs.push(job);
}

/** @param {string | undefined} name */
function jobNamed(name) {
  return jobs.find((job) => job.name === name) ?? jobs[0];
}

function openJob() {
  return jobNamed(state.get("job"));
}

// All that its answer depends on.
/** @param {Job} job */
function keysOf(job) {
  return [...Object.keys(job.fields), ...RULE_KEYS];
}

/**
 * Changes that come while the work runs are served together by one more run.
 * @param {HTMLElement} panel which is marked as busy meanwhile
 * @param {() => void | Promise<void>} work
 */
function oneAtATime(panel, work) {
  let isRunning = false, isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    panel.setAttribute("aria-busy", "true");
    while (isWanted) {
      isWanted = false;
      try {
        await work();
      } catch (fault) {
        reportError(fault);
      }
    }
    panel.setAttribute("aria-busy", "false");
    isRunning = false;
  };
}

// Returns the function that shows the open job.
function makeTabs() {
  const tabs = jobs.map((job) => {
    const tab = button(job.title, () => state.set({ job: job.name })), panel = make("div", "");
    tab.id = `tab-${job.name}`;
    panel.id = `job-${job.name}`;
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-controls", panel.id);
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("aria-labelledby", tab.id);
    byId("tabs", HTMLElement).append(tab);
    byId("jobs", HTMLElement).append(panel);
    return { job, tab, panel, update: /** @type {(() => void) | null} */ (null) };
  });
  byId("tabs", HTMLElement).addEventListener("keydown", (event) => {
    const at = jobs.indexOf(openJob());
    const to = { ArrowLeft: at + jobs.length - 1, ArrowRight: at + 1, Home: 0, End: jobs.length - 1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    tabs[to % jobs.length].tab.focus();
    tabs[to % jobs.length].tab.click();
  });
  return () => {
    for (const each of tabs) {
      const isOpen = each.job === openJob();
      each.tab.setAttribute("aria-selected", String(isOpen));
      each.tab.tabIndex = isOpen ? 0 : -1;
      each.panel.hidden = !isOpen;
      if (isOpen) (each.update ??= oneAtATime(each.panel, each.job.open(each.panel)))();
    }
  };
}
