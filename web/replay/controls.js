// Ties the buttons, the keys and the address to the player, and starts the page.

/** @type {(player: Player, map: BattleMap) => void} */
const watchControls = (player, map) => {
  /** @param {number} factor */
  const zoom = (factor) => {
    map.camera.zoom(factor);
    map.redraw();
  };
  /** @type {(way: number) => void} */
  const goCombat = (way) => player.go(player.find(way, (step) => Boolean(step.fighters)));
  /** @type {(way: number) => void} */
  const goLoss = (way) => player.go(player.find(way, isLoss));
  const toggleKey = () => {
    const hidden = byId("key", HTMLElement).toggleAttribute("hidden");
    byId("show-key", HTMLElement).setAttribute("aria-pressed", String(!hidden));
  };

  /** @type {{button?: string, keys: string[], act: () => void}[]} */
  const controls = [
    { button: "play", keys: [" "], act: () => player.toggle() },
    { button: "forward", keys: ["ArrowRight"], act: () => player.go(player.at + 1) },
    { button: "back", keys: ["ArrowLeft"], act: () => player.go(player.at - 1) },
    { button: "bound-forward", keys: ["Shift ArrowRight"], act: () => player.goBound(1) },
    { button: "bound-back", keys: ["Shift ArrowLeft"], act: () => player.goBound(-1) },
    { button: "next-combat", keys: ["c"], act: () => goCombat(1) },
    { keys: ["C"], act: () => goCombat(-1) },
    { button: "next-loss", keys: ["l"], act: () => goLoss(1) },
    { keys: ["L"], act: () => goLoss(-1) },
    { keys: ["Home"], act: () => player.go(deployed) },
    { keys: ["End"], act: () => player.go(steps.length - 1) },
    { button: "zoom-in", keys: ["+", "="], act: () => zoom(1.4) },
    { button: "zoom-out", keys: ["-"], act: () => zoom(1 / 1.4) },
    { button: "whole", keys: ["t"], act: () => map.showWholeTable() },
    { button: "follow", keys: ["f"], act: () => map.follow() },
    { button: "show-key", keys: ["?"], act: toggleKey },
  ];
  for (const { button, act } of controls) {
    if (!button) continue;
    byId(button, HTMLElement).addEventListener("click", (event) => {
      if (event.detail) byId(button, HTMLElement).blur(); // so that Space still plays
      act();
    });
  }
  addEventListener("keydown", (event) => {
    const key = event.shiftKey && event.key.startsWith("Arrow") ? `Shift ${event.key}` : event.key;
    const control = controls.find(({ keys }) => keys.includes(key));
    const pressesButton = key === " " && event.target instanceof HTMLButtonElement;
    if (!control || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    control.act();
  });
  player.scrubber.addEventListener("input", () => player.go(Number(player.scrubber.value)));
  byId("ticks", HTMLElement).addEventListener("click", (event) => player.go(boundStepAt(event.offsetX)));
  // Following a link to a step would add to the browser's history.
  byId("story", HTMLElement).addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    player.go(linkedStep(link.getAttribute("href") ?? ""));
  });
};

const linkedStep = (fragment = location.hash) => Number(/^#step=(\d+)$/.exec(fragment)?.[1] ?? deployed);

const battleMap = new BattleMap(), battlePlayer = new Player(battleMap);
fillKey();
watchGestures(battleMap);
watchControls(battlePlayer, battleMap);
addEventListener("hashchange", () => battlePlayer.go(linkedStep()));
battlePlayer.at = linkedStep();
battlePlayer.go(battlePlayer.at);
battleMap.refit();
new ResizeObserver(() => battleMap.refit()).observe(battleMap.canvas);
new ResizeObserver(drawTimeline).observe(byId("ticks", HTMLElement));
