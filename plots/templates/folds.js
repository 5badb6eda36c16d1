// A report prints with every fold open, unless this button is used.
const styles = document.documentElement.classList;
const button = document.createElement("button");
button.textContent = "Print without the sections that are folded away";
button.addEventListener("click", () => {
  styles.add("as-shown");
  addEventListener("afterprint", () => styles.remove("as-shown"), { once: true });
  print();
});
document.querySelector(".unprinted h2")?.after(button);

// Older browsers print a closed fold as its summary alone, whatever the style sheet says.
addEventListener("beforeprint", () => {
  const folds = styles.contains("as-shown") ? [] : [...document.querySelectorAll("details")];
  const closed = folds.filter((fold) => !fold.open);
  closed.forEach((fold) => (fold.open = true));
  addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
});
