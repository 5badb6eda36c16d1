// Which step is shown, and playing on from it.

/**
 * Milliseconds at normal speed: longer where there is more to read.
 * @param {Step} step
 */
const dwell = (step) => (step.fighters ? 1500 : step.kind === "pips" || step.kind === "runs" ? 500 : 950);

class Player {
  /** @param {BattleMap} map */
  constructor(map) {
    this.map = map;
    this.at = deployed;
    this.timer = this.linkTimer = 0;
    this.scrubber = byId("scrubber", HTMLInputElement);
    this.scrubber.max = String(steps.length - 1);
  }

  get speed() {
    return Number(byId("speed", HTMLSelectElement).value);
  }

  /** @param {number} wanted */
  show(wanted) {
    const at = clamp(wanted, 0, steps.length - 1), moment = momentAt(at), isNext = at === this.at + 1;
    this.at = at;
    this.scrubber.value = String(at);
    showScores(moment.after);
    showStory(moment);
    this.map.show(moment, isNext ? 550 / this.speed : 0);
    byId("next-combat", HTMLButtonElement).disabled = this.find(1, (step) => Boolean(step.fighters)) === at;
    byId("next-loss", HTMLButtonElement).disabled = this.find(1, isLoss) === at;
    // Browsers limit how often the address may change, and a page that another holds as text has none.
    if (location.protocol === "about:") return;
    clearTimeout(this.linkTimer);
    this.linkTimer = setTimeout(() => history.replaceState(null, "", `#step=${at}`), 300);
  }

  /** @param {number} at */
  go(at) {
    this.pause();
    this.show(at);
  }

  /**
   * The nearest step that passes the test in that direction.
   * @param {number} way 1 or -1
   * @param {(step: Step) => boolean} test
   */
  find(way, test, otherwise = this.at) {
    for (let at = this.at + way; steps[at]; at += way) {
      if (test(steps[at])) return at;
    }
    return otherwise;
  }

  /** @param {number} way */
  goBound(way) {
    this.go(this.find(way, (step) => step.kind === "bound", way > 0 ? steps.length - 1 : Math.min(this.at, deployed)));
  }

  play() {
    this.show(this.at + 1);
    if (this.at === steps.length - 1) return this.pause();
    this.timer = setTimeout(() => this.play(), dwell(steps[this.at]) / this.speed);
    this.showPlaying(true);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.showPlaying(false);
  }

  toggle() {
    if (this.timer) return this.pause();
    if (this.at === steps.length - 1) this.at = deployed - 1;
    this.play();
  }

  /** @param {boolean} playing */
  showPlaying(playing) {
    byId("play", HTMLElement).textContent = playing ? "Pause" : "Play";
    byId("now", HTMLElement).setAttribute("aria-live", playing ? "off" : "polite");
  }
}
