const queues = new Map<string, Promise<void>>();

/** Plain-HTTP pages have no locks, and a browser that blocks storage refuses them. Tabs then do not wait for each other. */
async function withLock(name: string, work: () => Promise<void>): Promise<void> {
  let working: Promise<void> | undefined;
  await navigator.locks?.request(name, () => (working = work())).catch(() => {});
  await (working ?? work());
}

/** Runs `work` after all that has been asked for under this name, in this tab or another. Never rejects. */
export function inTurn(name: string, work: () => Promise<void>): Promise<void> {
  const done = (queues.get(name) ?? Promise.resolve()).then(() => withLock(name, work)).catch(reportError);
  queues.set(name, done);
  return done;
}
