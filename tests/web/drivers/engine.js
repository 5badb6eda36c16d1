// Puts each of the given questions to the engine, for tests/web/engine.c.

drive(async () => {
  /** @type {(Reply | null)[]} */
  const replies = (report.replies = []);
  for (const { args, files = {}, workers } of given.questions) {
    for (const name in files) if (Array.isArray(files[name])) files[name] = Uint8Array.from(files[name]);
    const reply = await (workers ? engine.askLong({ args, files }, { workers }) : engine.ask({ args, files }));
    replies.push(reply);
  }

  /** @type {Question[]} */
  const unfit = [
    { args: ["odds", "Sp", "Ax"], files: { "../dbm24/configs/rules/dbm24.yaml": "" } },
    { args: ["odds", "Sp\0", "Ax"] },
    { args: ["army", "wide.txt"] }, // an earlier question's file
    { args: ["report"] },
    { args: ["odds", "Sp", "Ax", "--svg", "odds.svg"] },
  ];
  report.refused = await Promise.all(unfit.map(async (question) => (await engine.ask(question)).error));

  // A long run is cancelled at its second reply.
  const stop = new AbortController();
  /** @type {Reply[]} */
  const soFar = [];
  /** @type {number[]} */
  const shares = [];
  const endless = engine.askLong({ args: given.endless }, {
    workers: 2,
    signal: stop.signal,
    onProgress(share, reply) {
      shares.push(share);
      if (reply && reply !== soFar[soFar.length - 1]) soFar.push(reply);
    },
  });
  await until(() => soFar.length);
  report.meanwhile = await engine.ask({ args: given.questions[0].args });
  await until(() => soFar.length > 1);
  stop.abort();
  const told = shares.length;
  report.cancelled = (await endless) === null;
  await wait(100);
  report.quietOnceCancelled = shares.length === told;
  report.progressRises = shares.every((share, i) => share >= (shares[i - 1] ?? 0) && share < 1) && shares[told - 1] > 0;
  report.soFar = soFar.map((reply) => reply.json);
});
