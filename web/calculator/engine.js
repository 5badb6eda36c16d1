// Puts questions to the C engine, which runs in workers. scripts/build-web.sh puts it in the page.

/**
 * `args` are the words that would follow `dbm24`; `files` are put in the working folder first.
 * @typedef {{args: string[], files?: Record<string, string | Uint8Array>}} Question
 *
 * The answer in all three formats, unless the question has --format. `files` are those that the
 * command wrote, and `error` is the engine's own message.
 * @typedef {{status: 0 | 1 | 2, error: string | null, json: any, text: string, csv: string,
 *            remarks: string[], files: Record<string, string>}} Reply
 *
 * `soFar` is the latest answer from the trials played until then, and is null for a search such as
 * `even`. `workers` is one for each core unless it is given.
 * @typedef {{onProgress?: (share: number, soFar: Reply | null) => void, signal?: AbortSignal,
 *            workers?: number}} LongOptions
 */

const engine = (() => {
  const MOST_SHORT_SECONDS = 60;
  const MILLISECONDS_BETWEEN_REPLIES = 400;

  /** @type {(status: 1 | 2, error: string) => {reply: Reply}} */
  const failure = (status, error) => ({
    reply: { status, error, json: null, text: "", csv: "", remarks: [], files: {} },
  });

  /** @param {string} name */
  const bundled = (name) => document.getElementById(`engine-${name}`)?.textContent?.trim() ?? "";

  /** @returns {Promise<{kit: EngineKit, script: string}>} */
  async function unpack() {
    const text = atob(bundled("bytes"));
    const packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
    const gunzip = new (Reflect.get(self, "DecompressionStream"))("gzip");
    const bytes = await new Response(new Response(packed).body?.pipeThrough(gunzip)).arrayBuffer();
    let end = 0;
    const [[, code], ...files] = bundled("files").split("\n").map((line) => {
      const content = new Uint8Array(bytes.slice(end, (end += parseInt(line))));
      return /** @type {[string, Uint8Array]} */ ([line.slice(line.indexOf(" ") + 1), content]);
    });
    return {
      kit: { module: await WebAssembly.compile(code), files },
      script: URL.createObjectURL(new Blob([bundled("worker")], { type: "text/javascript" })),
    };
  }
  const unpacked = unpack();

  // A worker that does one job at a time. After a fault or a stop, its next job starts it afresh.
  class Runner {
    /** @type {Promise<Worker> | null} */
    worker = null;
    /** @type {(message: EngineMessage) => void} */
    receive = () => {};

    start() {
      const starting = unpacked.then(({ kit, script }) => {
        const worker = new Worker(script);
        worker.onmessage = ({ data }) => this.worker === starting && this.receive(data);
        worker.onerror = ({ message }) => this.worker === starting && this.receive({ broken: message ?? "no worker" });
        worker.postMessage(kit);
        return worker;
      });
      return (this.worker = starting);
    }

    /** @param {string} why */
    stop(why) {
      this.worker?.then((worker) => worker.terminate(), () => {});
      this.worker = null;
      this.receive(failure(1, why));
    }

    /**
     * Gives the job's last message, and passes on those before it.
     * @param {EngineJob} job
     * @param {(message: EngineMessage) => void} [onNews]
     * @returns {Promise<EngineMessage>}
     */
    run(job, onNews) {
      return new Promise((resolve) => {
        this.receive = (message) => {
          if (message.broken) this.stop(`the engine stopped: ${message.broken}`);
          else if (message.refused) resolve(failure(2, message.refused));
          else if (message.reply || message.unplayed) resolve(message);
          else onNews?.(message);
        };
        (this.worker ?? this.start())
          .then((worker) => worker.postMessage(job))
          .catch((fault) => this.stop(`this browser cannot run the engine; try a newer one (${fault})`));
      });
    }
  }

  const short = new Runner();
  short.start().catch(() => {}); // the first question tells of any fault
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /**
   * For short work. Questions are answered in turn, and long runs never hold them up.
   * @param {Question} question
   * @returns {Promise<Reply>}
   */
  function ask({ args, files }) {
    const answer = queue.then(async () => {
      const why = `the answer took over ${MOST_SHORT_SECONDS} seconds; ask for fewer trials`;
      const limit = setTimeout(() => short.stop(why), 1000 * MOST_SHORT_SECONDS);
      const { reply } = await short.run({ args, files });
      clearTimeout(limit);
      return /** @type {Reply} */ (reply);
    });
    queue = answer;
    return answer;
  }

  /**
   * For battles and searches, as web/engine/shares.h explains. Gives null if it is cancelled.
   * @param {Question} question
   * @param {LongOptions} options
   * @returns {Promise<Reply | null>}
   */
  async function askLong({ args, files }, { onProgress, signal, workers = navigator.hardwareConcurrency || 1 } = {}) {
    if (signal?.aborted) return null;
    // The reporter plays no battles. It answers from those that the players have sent.
    const reporter = new Runner();
    const players = Array.from({ length: workers }, () => new Runner());
    /** @type {unknown[][]} */
    const played = [];
    /** @type {Reply | null} */
    let soFar = null;
    let shown = 0;
    let nextReply = 0;
    let isOver = false;

    const end = () => {
      isOver = true;
      for (const runner of [reporter, ...players]) runner.stop("the run was cancelled");
    };

    /** @param {number} share */
    const show = (share) => isOver || onProgress?.((shown = Math.max(shown, share)), soFar);

    /** @param {unknown[]} parts of the first batch, which it sums to keep them few */
    async function report(parts) {
      const [began, count] = [performance.now(), parts.length];
      nextReply = Infinity;
      const { reply, sum } = await reporter.run({ args, files, played: [[...parts]] });
      if (reply?.status !== 0) return; // the answer needs more batches than this one
      parts.splice(0, count, sum);
      soFar = reply;
      show(0);
      // Reporting is to take little from the players.
      nextReply = began + Math.max(MILLISECONDS_BETWEEN_REPLIES, 5 * (performance.now() - began));
    }

    async function playBatch() {
      /** @type {unknown[]} */
      const parts = [];
      const shares = players.map(() => shown);
      const runs = players.map((player, worker) =>
        player.run({ args, files, played, worker, workers }, ({ part, progress = 0 }) => {
          if (part) parts.push(part);
          if (part && onProgress && !played.length && performance.now() >= nextReply) report(parts);
          shares[worker] = Math.max(shares[worker], progress);
          show(shares.reduce((a, b) => a + b) / workers);
        }),
      );
      // A reply from any one of them is the end of the run.
      const replied = Promise.any(runs.map(async (run) => ((await run).reply ? run : Promise.reject())));
      const last = await replied.catch(() => runs[0]);
      if (last.sum) played.splice(-1, 1, [last.sum]);
      played.push([...parts]);
      return last;
    }

    signal?.addEventListener("abort", end);
    try {
      // Bad input and duels are answered at once, with no players.
      let last = await reporter.run({ args, files, played }, ({ progress = 0 }) => show(progress));
      while (!last.reply && !isOver) last = await playBatch();
      return isOver ? null : last.reply ?? null;
    } finally {
      signal?.removeEventListener("abort", end);
      end();
    }
  }

  return { ask, askLong };
})();
