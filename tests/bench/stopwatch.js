// Times a real input, through the worker, to the last frame that it changes.

/** Runs in the worker, ahead of its own script, and notes when each call began and was answered. */
function noteWork() {
  const now = () => performance.timeOrigin + performance.now();
  const post = postMessage;
  let began;
  globalThis.work = [];
  addEventListener("message", () => {
    began = now();
  });
  globalThis.postMessage = (...parameters) => {
    post(...parameters);
    globalThis.work.push({ began, ended: now() });
    began = now();
  };
}

/** Runs in the page, ahead of its own scripts. */
function watchPage() {
  let unanswered = 0;
  let onReply;
  globalThis.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      unanswered = 0;
      this.addEventListener("message", ({ data }) => {
        if ("progress" in data || "started" in data) return;
        unanswered--;
        onReply?.(data);
      });
    }

    postMessage(...parameters) {
      unanswered++;
      super.postMessage(...parameters);
    }
  };

  // A task that is posted as a frame begins runs after that frame's style, layout and paint.
  const nextFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const began = performance.now();
        const painted = () => resolve({ began, ended: performance.now() });
        scheduler.postTask(painted, { priority: "user-blocking" });
      }),
    );

  /**
   * Resolves, with the last change and the frame that drew it, once nothing more is coming. It
   * waits up to `patienceMs` for a first change.
   */
  globalThis.untilQuiet = async (patienceMs = 0) => {
    const giveUp = performance.now() + patienceMs;
    const isAwaited = () => !last && performance.now() < giveUp;
    let [last, wake, isRefused] = [undefined, undefined, false];
    const changes = new MutationObserver(() => {
      last = { changed: performance.now(), frame: nextFrame() };
    });
    changes.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    onReply = ({ answer }) => {
      isRefused ||= !answer || answer.error !== undefined;
      wake?.();
    };
    for (let seen = null; seen !== last || unanswered > 0 || isAwaited(); ) {
      if (unanswered > 0)
        await new Promise((resolve) => {
          wake = resolve;
        });
      seen = last;
      await last?.frame;
      await nextFrame();
    }
    changes.disconnect();
    return { changed: last?.changed, frame: await last?.frame, isRefused };
  };

  globalThis.timeNext = async (type, scope) => {
    const before = scope.innerHTML;
    const { stamped, handled, quiet } = await new Promise((resolve) => {
      const start = ({ timeStamp }) =>
        resolve({
          stamped: timeStamp,
          handled: performance.now(),
          quiet: globalThis.untilQuiet(300),
        });
      addEventListener(type, start, { capture: true, once: true });
    });
    const { changed, frame, isRefused } = await quiet;
    if (isRefused || scope.innerHTML === before) return undefined;
    // The browser holds a pointer's move until the display's next tick, as it does a frame.
    const began = type === "pointermove" ? handled : stamped;
    const ms = frame.ended - began - Math.max(0, frame.began - changed);
    return {
      ms,
      began: performance.timeOrigin + began,
      ended: performance.timeOrigin + changed,
    };
  };
}

/** Call it before the page's first visit. */
export async function fitStopwatch(page) {
  await page.addInitScript(watchPage);
  await page.route(/(first|whole)-worker.*\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${noteWork})();${await response.text()}` });
  });
}

export const untilQuiet = (page) => page.evaluate(() => globalThis.untilQuiet());

/**
 * Times the event of this type that `act` causes. The lap is undefined if the core refused the
 * edit, or if nothing in `scope`, an element's handle, changed.
 */
export async function timeInput(scope, type, act) {
  const armed = await scope.evaluateHandle(
    (element, name) => [globalThis.timeNext(name, element)],
    type,
  );
  const [lap] = await Promise.all([armed.evaluate(([timing]) => timing), act()]);
  return lap;
}

/** Times `count` of a gesture's edits. Undefined if they keep being refused, or changing nothing. */
export async function timeEdits(scope, edits, count) {
  const laps = [];
  let misses = 0;
  for await (const [type, act] of edits) {
    const lap = await timeInput(scope, type, act);
    if (lap) laps.push(lap);
    else if (++misses > 1 + laps.length) return undefined;
    if (laps.length === count) return laps;
  }
}

/** How long the worker was busy within each lap. */
export async function workerTimes(page, laps) {
  const work =
    (await page
      .workers()
      .at(-1)
      ?.evaluate(() => globalThis.work.splice(0))) ?? [];
  return laps.map((lap) =>
    work
      .filter(({ began }) => began >= lap.began - 1 && began <= lap.ended)
      .reduce((total, { began, ended }) => total + ended - began, 0),
  );
}
