// Small helpers for drawing on a canvas.

/**
 * Clears a canvas, and readies it to be drawn on in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
function freshPen(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
  const across = Math.round(width * devicePixelRatio), down = Math.round(height * devicePixelRatio);
  if (canvas.width !== across || canvas.height !== down) {
    canvas.width = across;
    canvas.height = down;
  }
  const ctx = /** @type {Context2D} */ (canvas.getContext("2d"));
  ctx.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  ctx.clearRect(0, 0, width, height);
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  return ctx;
}

/** @typedef {CanvasRenderingContext2D} Context2D */

/** @type {(ctx: Context2D, colour: string, width: number, dashes?: number[]) => void} */
const stroke = (ctx, colour, width, dashes = []) => {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.setLineDash(dashes);
  ctx.stroke();
};

/** @type {(ctx: Context2D, colour: string) => void} */
const fill = (ctx, colour) => {
  ctx.fillStyle = colour;
  ctx.fill();
};

/** @type {(ctx: Context2D, points: number[][]) => void} */
const trace = (ctx, points) => {
  ctx.beginPath();
  for (const [x, y] of points) ctx.lineTo(x, y);
};

/** @type {(ctx: Context2D, text: string, x: number, y: number, font: string, colour: string, widest?: number) => void} */
const write = (ctx, text, x, y, font, colour, widest) => {
  ctx.font = `${font} Arial, "Liberation Sans", sans-serif`;
  ctx.fillStyle = colour;
  ctx.fillText(text, x, y, widest);
};

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(from: number, to: number, share: number) => number} */
const between = (from, to, share) => from + (to - from) * share;
