// Draws an element. Each of its states has a shape of its own, so that none rests on colour.

/** In pixels, of a base with room for its army's number. */
const NUMBERED_WIDTH = 36;

/**
 * @typedef {object} Look
 * @property {Colours} colours
 * @property {string} label
 * @property {string} [general]
 * @property {boolean} [ambush]
 * @property {boolean} [hedgehog]
 * @property {boolean} [works]
 * @property {boolean} [frontless]
 * @property {boolean} [demoralised]
 * @property {boolean} [unreliable]
 */

/**
 * Calls `draw` with the ctx at the element's centre, its front upwards, and its size in pixels.
 * @type {(ctx: Context2D, camera: Camera, stand: Stand, draw: (width: number, depth: number) => void) => void}
 */
const atStand = (ctx, camera, stand, draw) => {
  const [x, y] = camera.toScreen(stand), scale = camera.view.scale;
  const reach = (stand.width + stand.depth) * scale;
  if (x < -reach || y < -reach || x > camera.width + reach || y > camera.height + reach) return;
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(Math.PI / 2 - stand.angle);
  draw(stand.width * scale, stand.depth * scale);
  ctx.restore();
};

/** @type {(ctx: Context2D, width: number, depth: number) => void} */
const traceBase = (ctx, width, depth) => {
  ctx.beginPath();
  ctx.rect(-width / 2, -depth / 2, width, depth);
};

/** @type {(ctx: Context2D, width: number, depth: number, colour: string) => void} */
const hatch = (ctx, width, depth, colour) => {
  ctx.save();
  ctx.clip();
  ctx.beginPath();
  for (let x = -width / 2 - depth; x < width / 2; x += 5) {
    ctx.moveTo(x, depth / 2);
    ctx.lineTo(x + depth, -depth / 2);
  }
  stroke(ctx, colour, 1.2);
  ctx.restore();
};

/**
 * The front is a heavy edge with a point, or with a hedgehog's many.
 * @type {(ctx: Context2D, width: number, depth: number, look: Look) => void}
 */
const drawFront = (ctx, width, depth, look) => {
  const y = -depth / 2, heavy = clamp(width / 18, 1.5, 4), tooth = width / 14;
  trace(ctx, [[-width / 2, y + heavy / 2], [width / 2, y + heavy / 2]]);
  stroke(ctx, look.general ? INK : look.colours.strong, heavy);
  for (const place of look.hedgehog ? [-0.4, -0.2, 0, 0.2, 0.4] : [0]) {
    const x = place * width;
    trace(ctx, [[x - tooth, y], [x, y - tooth * (look.hedgehog ? 2.4 : 1.1)], [x + tooth, y]]);
    fill(ctx, look.general ? INK : look.colours.strong);
  }
  if (look.works) {
    trace(ctx, [[-width / 2, y - 1.5 * heavy], [width / 2, y - 1.5 * heavy]]);
    stroke(ctx, INK, 1.3 * heavy, [width / 9, width / 18]);
  }
};

/** @type {(ctx: Context2D, width: number, depth: number, look: Look) => void} */
const drawLabel = (ctx, width, depth, look) => {
  const text = (look.general === "C-in-C" ? "★" : "") + look.label + (look.unreliable ? "?" : "");
  const size = Math.min(width / Math.max(3.3, 0.56 * text.length), 0.75 * depth, 18);
  if (size < 5) return;
  const drop = look.frontless ? 0 : width / 36;
  ctx.translate(0, drop);
  if (ctx.getTransform().a < -0.001) ctx.rotate(Math.PI); // never upside down
  const onDark = look.general && !look.ambush && !look.demoralised;
  const font = `${look.general ? "bold " : ""}${Math.round(2 * size) / 2}px`;
  write(ctx, text, 0, 0.05 * size, font, onDark ? WHITE : "#000000", 0.92 * width);
};

/**
 * About the ctx's origin.
 * @type {(ctx: Context2D, width: number, depth: number, look: Look) => void}
 */
const drawElement = (ctx, width, depth, look) => {
  const { strong, middle } = look.colours;
  traceBase(ctx, width, depth);
  fill(ctx, look.ambush || look.demoralised ? WHITE : look.general ? strong : middle);
  if (look.demoralised) {
    hatch(ctx, width, depth, look.general ? `${strong}99` : middle);
    traceBase(ctx, width, depth);
  }
  const broken = look.ambush ? [4, 2] : look.unreliable ? [1.5, 2] : [];
  stroke(ctx, strong, broken.length ? 1.5 : 0.8, broken);
  if (!look.frontless) drawFront(ctx, width, depth, look);
  drawLabel(ctx, width, depth, look);
};

/** @type {(stand: Stand, state: State, width: number) => Look} */
const lookOf = (stand, state, width) => {
  const { army, command, general, baggage } = record.elements[stand.index];
  return {
    ...stand,
    colours: coloursOf(army),
    label: isCrowd && width >= NUMBERED_WIDTH ? `${army + 1} ${stand.troop}` : stand.troop,
    general,
    works: stand.works && !baggage,
    demoralised: !baggage && state.commands[command].demoralised,
    unreliable: !baggage && state.commands[command].unreliable,
  };
};

/**
 * Goes beneath each element of a rumble's second side.
 * @type {(ctx: Context2D, width: number, depth: number) => void}
 */
const drawBlackEdges = (ctx, width, depth) => {
  const edges = clamp(width / 8, 3, 6);
  traceBase(ctx, width + edges, depth + edges);
  fill(ctx, INK);
};

/** @type {(ctx: Context2D, camera: Camera, stands: Stand[], state: State) => void} */
const drawTroops = (ctx, camera, stands, state) => {
  for (const stand of isCrowd ? stands : []) {
    if (state.armies[record.elements[stand.index].army].side === 0) continue;
    atStand(ctx, camera, stand, (width, depth) => drawBlackEdges(ctx, width, depth));
  }
  // Bg goes first, since foot may stand on it.
  for (const baggage of [true, false]) {
    for (const stand of stands.filter(({ index }) => record.elements[index].baggage === baggage)) {
      atStand(ctx, camera, stand, (width, depth) => drawElement(ctx, width, depth, lookOf(stand, state, width)));
    }
  }
};
