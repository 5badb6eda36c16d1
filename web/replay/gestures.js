// Dragging, pinching, scrolling and pointing on the map.

/** @param {BattleMap} map */
function watchGestures(map) {
  const { canvas, camera } = map;
  /**
   * Where each pressed pointer last moved the map from.
   * @type {Map<number, number[]>}
   */
  const pressed = new Map();
  let dragging = false;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, [event.offsetX, event.offsetY]);
    dragging = false;
    map.pick(map.elementAt(event.offsetX, event.offsetY));
  });
  canvas.addEventListener("pointermove", ({ pointerId, offsetX: x, offsetY: y }) => {
    const last = pressed.get(pointerId);
    if (!last) return map.pick(map.elementAt(x, y));
    // A tap is never quite still, and should not stop the view from following.
    dragging ||= Math.hypot(x - last[0], y - last[1]) > 4;
    if (!dragging) return;
    const other = [...pressed].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      /** @param {number[]} place */
      const spread = (place) => Math.max(1, Math.hypot(place[0] - other[0], place[1] - other[1]));
      camera.zoom(spread([x, y]) / spread(last), other[0], other[1]);
    } else {
      camera.pan(x - last[0], y - last[1]);
    }
    pressed.set(pointerId, [x, y]);
    map.redraw();
  });
  canvas.addEventListener("pointerup", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && map.pick(undefined));
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    camera.zoom(Math.exp(-pixels / 500), event.offsetX, event.offsetY);
    map.redraw();
  }, { passive: false });
}
