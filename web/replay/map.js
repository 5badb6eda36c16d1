// The map: draws a step, and animates its moves and the camera.

/**
 * An element part of the way through a move.
 * @type {(from: Stand | undefined, to: Stand, share: number) => Stand}
 */
const standBetween = (from, to, share) => {
  if (!from || from === to || share >= 1) return to;
  const turn = Math.atan2(Math.sin(to.angle - from.angle), Math.cos(to.angle - from.angle));
  return { ...to, x: between(from.x, to.x, share), y: between(from.y, to.y, share), angle: from.angle + turn * share };
};

class BattleMap {
  constructor() {
    this.canvas = byId("map", HTMLCanvasElement);
    this.camera = new Camera();
    this.moment = momentAt(deployed);
    this.began = this.lasts = this.drawn = 0;
    this.waiting = false;
    /** @type {number | undefined} The element that the reader has tapped or is pointing at. */
    this.picked = undefined;
    this.still = matchMedia("(prefers-reduced-motion: reduce)");
  }

  /**
   * @param {Moment} moment
   * @param {number} lasts milliseconds for its moves; with 0 they are simply there
   */
  show(moment, lasts) {
    this.moment = moment;
    this.began = performance.now();
    this.lasts = this.still.matches ? 0 : lasts;
    if (this.camera.following) this.camera.frame(moment, false);
    this.pick(this.picked);
    this.redraw();
  }

  /** After the canvas has changed size. */
  refit() {
    this.camera.width = Math.max(1, this.canvas.clientWidth);
    this.camera.height = Math.max(1, this.canvas.clientHeight);
    if (this.camera.following) this.camera.frame(this.moment, true);
    this.camera.glide(1);
    this.draw(performance.now());
  }

  follow() {
    this.camera.following = true;
    this.camera.chosenScale = 0;
    this.camera.frame(this.moment, true);
    this.redraw();
  }

  showWholeTable() {
    this.camera.following = false;
    this.camera.goal = this.camera.wholeTable();
    this.redraw();
  }

  redraw() {
    byId("follow", HTMLElement).setAttribute("aria-pressed", String(this.camera.following));
    if (this.waiting) return;
    this.waiting = true;
    this.drawn = performance.now();
    requestAnimationFrame(() => {
      const now = performance.now();
      const gliding = this.camera.glide(this.still.matches ? 1 : 1 - Math.exp((this.drawn - now) / 110));
      this.waiting = false;
      this.draw(now);
      if (gliding || now < this.began + this.lasts) this.redraw();
    });
  }

  /** @param {number} now */
  draw(now) {
    const { camera, moment } = this, ctx = freshPen(this.canvas);
    const time = this.lasts ? clamp((now - this.began) / this.lasts, 0, 1) : 1;
    const eased = time * time * (3 - 2 * time);
    // An element is shown for the last time in the step that loses it.
    const stands = moment.after.stands
      .filter(({ index }) => !moment.before.stands[index]?.lost)
      .map((stand) => standBetween(moment.before.stands[stand.index], stand, eased));
    drawGround(ctx, camera);
    drawPast(ctx, camera, moment);
    drawTroops(ctx, camera, stands.filter(({ index }) => !takesPart(index, moment)), moment.after);
    if (isCrowd && moment.at > deployed && moment.step.kind !== "end") {
      ctx.fillStyle = `${WHITE}59`;
      ctx.fillRect(0, 0, camera.width, camera.height);
    }
    const active = stands.filter(({ index }) => takesPart(index, moment));
    drawUnderMarks(ctx, camera, active, moment);
    drawTroops(ctx, camera, active, moment.after);
    drawOverMarks(ctx, camera, stands, moment);
    const picked = stands.find(({ index }) => index === this.picked);
    if (picked) atStand(ctx, camera, picked, (width, depth) => drawPicked(ctx, width, depth));
    drawScaleBar(ctx, camera);
  }

  /**
   * The element at a point on the screen, or else the nearest within a finger's reach.
   * @type {(x: number, y: number) => number | undefined}
   */
  elementAt(x, y) {
    const place = this.camera.toTable(x, y);
    /** @param {Stand} stand */
    const pixelsOff = (stand) => {
      const dx = place.x - stand.x, dy = place.y - stand.y, cos = Math.cos(stand.angle), sin = Math.sin(stand.angle);
      return this.camera.view.scale *
        Math.max(Math.abs(dx * cos + dy * sin) - stand.depth / 2, Math.abs(dx * sin - dy * cos) - stand.width / 2);
    };
    const near = this.moment.after.stands.filter((stand) => !stand.lost && pixelsOff(stand) <= 8);
    return near.sort((a, b) => pixelsOff(a) - pixelsOff(b))[0]?.index;
  }

  /**
   * Marks and names an element for as long as it is on the table.
   * @param {number | undefined} index
   */
  pick(index) {
    const stand = this.moment.after.stands.find((each) => each.index === index && !each.lost);
    if (this.picked !== stand?.index) this.redraw();
    this.picked = stand?.index;
    Object.assign(byId("pointed", HTMLElement), { hidden: !stand, textContent: stand ? this.describe(stand) : "" });
  }

  /** @param {Stand} stand */
  describe(stand) {
    const { army, command, general, baggage } = record.elements[stand.index], look = lookOf(stand, this.moment.after, 0);
    return [
      `${record.armies[army].name} ${stand.troop} ${general}`.trim(),
      !baggage && !isCrowd && record.commands[command].name,
      look.ambush && "in ambush",
      look.hedgehog && "in a hedgehog",
      look.works && "fortified",
      look.demoralised && "demoralised",
      look.unreliable && "unreliable",
    ].filter(Boolean).join(", ");
  }
}
