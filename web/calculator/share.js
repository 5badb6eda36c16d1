// Passes an answer on: as a link, a command, a CSV file or a picture.

// As a POSIX shell reads it.
/** @param {string[]} args */
function commandLine(args) {
  const quoted = args.map((word) => (/^[\w.,:=+/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
  return ["dbm24", ...quoted].join(" ");
}

// It holds only what the open job needs, so a link to some odds does not give away an army list.
function linkToJob() {
  const job = openJob(), idle = job.idle?.() ?? [];
  const query = queryOf({ job: job.name, ...state.changes(keysOf(job).filter((key) => !idle.includes(key))) });
  return `${location.href.replace(/[?#].*/s, "")}#${query}`;
}

/**
 * The element as it looks now, as a PNG. The browser draws it, through an SVG with the page's style.
 * @param {HTMLElement} element
 * @returns {Promise<Blob>}
 */
async function pictureOf(element) {
  const margin = 16, scale = 2;
  const { width, height } = element.getBoundingClientRect();
  const frame = make("div", "", element.cloneNode(true));
  // A copy of a menu forgets what was chosen.
  frame.querySelectorAll("select").forEach((menu, i) => menu.options[element.querySelectorAll("select")[i].selectedIndex]?.setAttribute("selected", ""));
  for (const control of frame.querySelectorAll(".unpictured")) /** @type {HTMLElement} */ (control).style.visibility = "hidden";
  frame.style.cssText = `display: flow-root; box-sizing: content-box; width: ${width}px; padding: ${margin}px`;
  const styles = [...document.querySelectorAll("style")].map((style) => style.cloneNode(true));
  const markup = new XMLSerializer().serializeToString(make("body", "", ...styles, frame));
  // It is at least as wide as the window, so that the same media queries hold, and is cropped below.
  const size = `width="${Math.max(innerWidth, width + 2 * margin)}" height="${height + 2 * margin}"`;
  const font = getComputedStyle(document.documentElement).fontSize;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} style="font-size: ${font}"><foreignObject ${size}>${markup}</foreignObject></svg>`;
  // XML has no place for control characters, which a pasted name might hold.
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg.replace(/[\0-\b\v\f\x0e-\x1f]/g, " "))}` });
  await image.decode();
  const canvas = Object.assign(make("canvas", ""), { width: scale * (width + 2 * margin), height: scale * (height + 2 * margin) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, scale * image.width, scale * image.height);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no picture")))));
}

/**
 * @typedef {object} Shared
 * @property {Question} question
 * @property {Reply} reply
 * @property {HTMLElement} [picture] the part of the page that shows the answer
 */

// A job puts `element` under its answer, and calls `show` with each answer, or with null for none.
function shareBox() {
  /** @type {Shared | null} */ let shared = null;
  const status = make("p", "hint");
  status.setAttribute("role", "status");
  const byHand = Object.assign(make("textarea", "code"), { readOnly: true, hidden: true, ariaLabel: "The text to copy" });
  const command = make("pre", "code command"), needs = make("p", "");
  const name = () => `dbm24-${shared?.question.args[0]}`;

  /** @param {string} text @param {string} done */
  async function copy(text, done) {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = done;
    } catch {
      Object.assign(byHand, { hidden: false, value: text }).select();
      status.textContent = "This browser will not copy it for you. Copy the text below.";
    }
  }

  /** @param {string} file @param {BlobPart} content @param {string} type */
  function save(file, content, type) {
    saveFile(file, content, type);
    status.textContent = `Look for ${file} among your downloads.`;
  }

  const copyLink = () => copy(linkToJob(), location.protocol === "file:"
    ? "The link is copied. It names a file on this device, so a friend must add the part from # to the address of their own copy."
    : "The link is copied.");
  const csv = button("Save as CSV", () => save(`${name()}.csv`, shared?.reply.csv ?? "", "text/csv"));
  const picture = button("Save a picture", async () => {
    try {
      if (shared?.picture) save(`${name()}.png`, await pictureOf(shared.picture), "image/png");
    } catch {
      status.textContent = "This browser could not draw the picture. Take a screenshot instead.";
    }
  });
  const element = make("section", "share", make("h2", "", "Share"),
    make("div", "buttons", button("Copy the link", copyLink), csv, picture), status, byHand,
    fold("The same on the command line", command, needs, button("Copy the command", () => copy(command.textContent ?? "", "The command is copied."))));
  element.hidden = true;

  /** @param {Shared | null} answer */
  function show(answer) {
    shared = answer;
    element.hidden = !answer || answer.reply.status !== 0;
    if (!answer) return;
    csv.hidden = !answer.reply.csv;
    picture.hidden = !answer.picture;
    byHand.hidden = true;
    status.textContent = "";
    command.textContent = commandLine(answer.question.args);
    const files = Object.entries(answer.question.files ?? {});
    needs.replaceChildren(...(files.length ? ["Run it in a folder that has: "] : []),
      ...files.map(([file, content]) => button(`Save ${file}`, () => save(file, content, "text/plain"))));
  }
  return { element, show };
}
