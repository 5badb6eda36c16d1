// The marks above the scrubber: a numbered tick for bounds, and each loss in its army's colour.

/** @param {number} at */
const acrossTimeline = (at) => (byId("ticks", HTMLElement).clientWidth * at) / Math.max(1, steps.length - 1);

/** The steps that open those bounds whose numbers there is room for. */
function numberedBounds() {
  const last = acrossTimeline(steps.length - 1) - 20;
  let free = 0;
  return boundSteps.filter((at) => {
    const x = acrossTimeline(at), fits = x >= free && x <= last;
    if (fits) free = x + 28;
    return fits;
  });
}

/**
 * The step that opens the bound whose number is nearest to a place on the timeline.
 * @param {number} x
 */
function boundStepAt(x) {
  /** @param {number} at */
  const off = (at) => Math.abs(acrossTimeline(at) + 8 - x);
  return numberedBounds().sort((a, b) => off(a) - off(b))[0] ?? deployed;
}

function drawTimeline() {
  const ctx = freshPen(byId("ticks", HTMLCanvasElement));
  ctx.textAlign = "left";
  for (const at of numberedBounds()) {
    const x = acrossTimeline(at);
    trace(ctx, [[x, 0], [x, 24]]);
    stroke(ctx, "#c3cad1", 1);
    write(ctx, String(boundOf(at)), x + 2, 7, "11px", INK);
  }
  steps.forEach((step, at) => {
    if (!isLoss(step)) return;
    const x = acrossTimeline(at), grave = step.kind !== "lost";
    trace(ctx, [[x, grave ? 14 : 19], [x, 24]]);
    stroke(ctx, coloursOf(step.army).strong, grave ? 3 : 1.5);
  });
}
