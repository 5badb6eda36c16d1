// Older browsers print a closed fold as its summary alone, whatever the style sheet says.
addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll("details")].filter((fold) => !fold.open);
  closed.forEach((fold) => (fold.open = true));
  addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
});
