// The key to the map, drawn by the map's own routines.

function fillKey() {
  /** @type {(look: Partial<Look>) => (ctx: Context2D) => void} */
  const element = (look) => (ctx) => drawElement(ctx, 46, 20, { colours: coloursOf(0), label: "Pk(O)", ...look });
  /** @type {(colour: string) => (ctx: Context2D) => void} */
  const terrain = (colour) => (ctx) => {
    traceBase(ctx, 46, 20);
    fill(ctx, colour);
  };
  /** @type {[string, (ctx: Context2D) => void][]} */
  const ofRumble = [
    ["Army 1, on the white side", (ctx) => drawArmyTag(ctx, "1", [0, 0], 0)],
    ["Army 2, on the black side", (ctx) => drawArmyTag(ctx, "2", [0, 0], 1)],
    ["Element of army 1, white side", element({ label: "1 Pk(O)" })],
    ["Element of army 2, black side", (ctx) => {
      drawBlackEdges(ctx, 46, 20);
      element({ colours: coloursOf(1), label: "2 Pk(O)" })(ctx);
    }],
  ];
  /** @type {typeof ofRumble} */
  const samples = [
    ...(isCrowd ? ofRumble : []),
    ["Facing up", element({})],
    ["General", element({ general: "general" })],
    ["C-in-C", element({ general: "C-in-C" })],
    ["In ambush", element({ ambush: true })],
    ["Hedgehog", element({ hedgehog: true })],
    ["Fortified", element({ works: true })],
    ["Demoralised", element({ demoralised: true })],
    ["Unreliable", element({ unreliable: true })],
    ["In this step", terrain(HIGHLIGHT)],
    ["Tapped or pointed at", (ctx) => drawPicked(ctx, 38, 14)],
    ["Move", (ctx) => drawArrow(ctx, [-22, 0], [22, 0], coloursOf(0).strong)],
    ["Shot", (ctx) => drawArrow(ctx, [-22, 0], [22, 0], INK, [5, 3])],
    ["Combat total", (ctx) => drawTag(ctx, "7", [0, 0], coloursOf(0).strong, WHITE)],
    ["Lost here", (ctx) => drawCross(ctx, [0, 0], 6, coloursOf(0).strong, 1.5)],
    ["Good going", terrain(TERRAIN_FILLS.good)],
    ["Rough", terrain(TERRAIN_FILLS.rough)],
    ["Difficult", terrain(TERRAIN_FILLS.difficult)],
    ["Difficult, with cover", terrain(TERRAIN_FILLS.thick)],
    ["Built-up area", terrain(TERRAIN_FILLS.bua)],
    ["Road", terrain(TERRAIN_FILLS.road)],
    ["River", terrain(TERRAIN_FILLS.river)],
  ];
  byId("about-sides", HTMLElement).hidden = !isCrowd;
  for (const [name, draw] of samples) {
    const canvas = make("canvas", ""), ctx = freshPen(canvas, 56, 36);
    ctx.translate(28, 20);
    draw(ctx);
    byId("samples", HTMLElement).append(make("div", "", canvas, name));
  }
}
