// Runs in each worker, after Emscripten's own script, and passes jobs to web/engine/engine.c.

/**
 * The first message to a worker: the compiled engine, and the shipped files by their paths.
 * @typedef {{module: WebAssembly.Module, files: [string, Uint8Array][]}} EngineKit
 *
 * Each later one. With `played`, a worker plays only its share: see web/engine/shares.h.
 * @typedef {Question & {played?: unknown[][], worker?: number, workers?: number}} EngineJob
 *
 * What a worker sends. A job ends with a `reply` or with `unplayed`; a `broken` worker is of no more use.
 * @typedef {{progress?: number, part?: unknown, sum?: unknown, unplayed?: true, reply?: Reply,
 *            refused?: string, broken?: string}} EngineMessage
 */

{
  const HOME = "/dbm24";
  const WORKING_FOLDER = "/work";

  /** @param {string} text */
  const post = (text) => {
    const message = JSON.parse(text);
    if (message.reply) message.reply.json = JSON.parse(message.reply.json || "null");
    postMessage(message);
  };

  /** @param {EngineKit} kit */
  const start = async ({ module, files }) => {
    const instance = await new Promise((resolve, reject) =>
      Reflect.get(self, "startEngine")({
        /** @type {(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) => void} */
        instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done).catch(reject),
      }).then(resolve, reject),
    );
    const { FS } = instance;
    for (const [path, bytes] of files) {
      FS.mkdirTree(`${HOME}/${path.slice(0, path.lastIndexOf("/"))}`);
      FS.writeFile(`${HOME}/${path}`, bytes, { canOwn: true });
    }
    FS.mkdir(WORKING_FOLDER);
    FS.chdir(WORKING_FOLDER);
    const poster = instance.addFunction((/** @type {number} */ text) => post(instance.UTF8ToString(text)), "vi");

    /** @param {string} folder */
    const empty = (folder) => {
      for (const name of FS.readdir(folder)) {
        const path = `${folder}/${name}`;
        if (name === "." || name === "..") continue;
        if (FS.isDir(FS.stat(path).mode)) empty(path), FS.rmdir(path);
        else FS.unlink(path);
      }
    };

    return (/** @type {EngineJob} */ { files = {}, ...job }) => {
      // A name from a link must not reach the shipped files, which later questions read.
      const unfit = Object.keys(files).find((name) => /^\.{0,2}$|[/\0]/.test(name));
      if (unfit !== undefined) return postMessage({ refused: `'${unfit}' cannot be the name of a file` });
      empty(WORKING_FOLDER);
      for (const [name, content] of Object.entries(files)) {
        FS.writeFile(name, typeof content === "string" ? new TextEncoder().encode(content) : content);
      }
      const text = instance.allocateUTF8(JSON.stringify({ ...job, args: job.args.map(String) }));
      instance._engine_work(text, poster);
      instance._free(text);
    };
  };

  /** @type {ReturnType<typeof start> | undefined} */
  let started;
  addEventListener("message", async ({ data }) => {
    try {
      if (started) (await started)(data);
      else await (started = start(data));
    } catch (fault) {
      postMessage({ broken: String(fault) });
    }
  });
}
