// Draws what is happening: where elements came from, shots, combats and losses.

const HIGHLIGHT = "#ffe24a", PICKED = "#d1009e";

/** @type {(ctx: Context2D, from: number[], to: number[], colour: string, dashes?: number[]) => void} */
const drawArrow = (ctx, from, to, colour, dashes) => {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 8) return;
  ctx.save();
  ctx.translate(to[0], to[1]);
  ctx.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
  trace(ctx, [[-length, 0], [-6, 0]]);
  stroke(ctx, colour, dashes ? 2.2 : 1.3, dashes);
  trace(ctx, [[0, 0], [-8, -4], [-8, 4]]);
  fill(ctx, colour);
  ctx.restore();
};

/** @type {(ctx: Context2D, at: number[], reach: number, colour: string, width: number) => void} */
const drawCross = (ctx, [x, y], reach, colour, width) => {
  trace(ctx, [[x - reach, y - reach], [x + reach, y + reach]]);
  ctx.moveTo(x - reach, y + reach);
  ctx.lineTo(x + reach, y - reach);
  stroke(ctx, colour, width);
};

/** @type {(ctx: Context2D, text: string) => number} */
const tagWidth = (ctx, text) => {
  write(ctx, "", 0, 0, "bold 12px", INK);
  return Math.max(18, ctx.measureText(text).width + 8);
};

/** @type {(ctx: Context2D, text: string, at: number[], ground: string, colour: string) => void} */
const drawTag = (ctx, text, [x, y], ground, colour) => {
  const width = tagWidth(ctx, text);
  ctx.beginPath();
  ctx.rect(x - width / 2, y - 9, width, 18);
  fill(ctx, ground);
  stroke(ctx, colour, 1);
  write(ctx, text, x, y + 0.5, "bold 12px", colour);
};

/** @type {(ctx: Context2D, width: number, depth: number) => void} */
const drawPicked = (ctx, width, depth) => {
  traceBase(ctx, width + 8, depth + 8);
  stroke(ctx, WHITE, 6);
  stroke(ctx, PICKED, 3);
};

/** @param {Stand} stand */
const strongOf = (stand) => coloursOf(record.elements[stand.index].army).strong;

/** @type {(a: Stand | undefined, b: Stand) => a is Stand} */
const hasMoved = (a, b) => Boolean(a && (a.x !== b.x || a.y !== b.y || a.angle !== b.angle));

/**
 * The dead, and the tracks of this bound's earlier moves.
 * @type {(ctx: Context2D, camera: Camera, moment: Moment) => void}
 */
const drawPast = (ctx, camera, { opening, before }) => {
  for (const stand of before.stands) {
    const start = opening.stands[stand.index];
    if (stand.lost) {
      drawCross(ctx, camera.toScreen(stand), clamp(9 * camera.view.scale, 2.5, 7), `${strongOf(stand)}80`, 1.5);
    } else if (hasMoved(start, stand)) {
      trace(ctx, [camera.toScreen(start), camera.toScreen(stand)]);
      stroke(ctx, `${strongOf(stand)}50`, 1);
    }
  }
};

/** @type {(index: number, moment: Moment) => boolean} */
const takesPart = (index, { at, step, involved }) => {
  const { army, command, baggage } = record.elements[index];
  const ofArmy = step.army === army && (step.kind === "changes_side" || step.kind === "breaks");
  return at > deployed && (involved.includes(index) || (step.command === command && !baggage) || ofArmy);
};

/**
 * For those that take part in the step: where each came from, and a glow to stand on.
 * @type {(ctx: Context2D, camera: Camera, stands: Stand[], moment: Moment) => void}
 */
const drawUnderMarks = (ctx, camera, stands, { before }) => {
  for (const stand of stands) {
    const start = before.stands[stand.index];
    if (hasMoved(start, stand)) {
      atStand(ctx, camera, start, (width, depth) => {
        traceBase(ctx, width, depth);
        stroke(ctx, strongOf(stand), 1, [3, 3]);
      });
      const [from, to] = [start, stand].map((place) => camera.toScreen(place));
      const short = ((stand.depth / 2) * camera.view.scale + 4) / Math.hypot(to[0] - from[0], to[1] - from[1]);
      if (short < 1) drawArrow(ctx, from, [0, 1].map((i) => between(to[i], from[i], short)), strongOf(stand));
    }
    atStand(ctx, camera, stand, (width, depth) => {
      const glow = isCrowd ? 12 : 8;
      traceBase(ctx, width + glow, depth + glow);
      fill(ctx, HIGHLIGHT);
    });
  }
};

/**
 * Each side's total stands behind it.
 * @type {(ctx: Context2D, camera: Camera, fighters: Fighter[], state: State) => void}
 */
const drawCombat = (ctx, camera, fighters, state) => {
  const stands = fighters.map((fighter) => state.stands[fighter.element]);
  const places = stands.map((stand) => camera.toScreen(stand));
  const apart = Math.hypot(places[0][0] - places[1][0], places[0][1] - places[1][1]) || 1;
  fighters.forEach((fighter, side) => {
    /** @param {number} pixels towards the enemy */
    const along = (pixels) => [0, 1].map((i) => between(places[side][i], places[1 - side][i], pixels / apart));
    const [own, other] = [stands[side], stands[1 - side]].map((stand) => (stand.depth / 2) * camera.view.scale);
    atStand(ctx, camera, stands[side], (width, depth) => {
      traceBase(ctx, width + 2, depth + 2);
      stroke(ctx, INK, 2);
    });
    if (fighter.shoots) drawArrow(ctx, along(own), along(apart - other), INK, [5, 3]);
    drawTag(ctx, String(fighter.total), along(-own - 16), strongOf(stands[side]), WHITE);
  });
};

/** @type {(ctx: Context2D, name: string, at: number[], side: number) => void} */
const drawArmyTag = (ctx, name, at, side) => drawTag(ctx, name, at, side ? INK : WHITE, side ? WHITE : INK);

/**
 * Names the armies whose bases are too small to bear a number: in black on white for one side,
 * and the reverse for the other.
 * @type {(ctx: Context2D, camera: Camera, stands: Stand[], state: State) => void}
 */
const drawArmyTags = (ctx, camera, stands, state) => {
  for (const { index, side } of state.armies) {
    const own = stands.filter((stand) => record.elements[stand.index].army === index);
    if (!own.length || own[0].width * camera.view.scale >= NUMBERED_WIDTH) continue;
    const leader = own.find((stand) => record.elements[stand.index].general) ?? own[0];
    const [x, y] = camera.toScreen(leader);
    const name = camera.view.scale < 0.22 || state.armies.length > 8 ? String(index + 1) : armyLabel(index);
    if (x < 0 || y < 0 || x > camera.width || y > camera.height) continue;
    const half = tagWidth(ctx, name) / 2 + 1;
    drawArmyTag(ctx, name, [clamp(x, half, camera.width - half), Math.max(10, y - 6)], side);
  }
};

/** @type {(ctx: Context2D, camera: Camera, stands: Stand[], moment: Moment) => void} */
const drawOverMarks = (ctx, camera, stands, { at, step, before, after }) => {
  if (isCrowd) drawArmyTags(ctx, camera, stands, after);
  if (step.fighters) drawCombat(ctx, camera, step.fighters, after);
  for (const stand of changes[at].stands) {
    if (!stand.lost || before.stands[stand.index]?.lost) continue;
    const reach = Math.max(7, (stand.width / 4) * camera.view.scale);
    drawCross(ctx, camera.toScreen(stand), reach + 1, WHITE, 6);
    drawCross(ctx, camera.toScreen(stand), reach, INK, 3);
  }
};
