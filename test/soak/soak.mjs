// Runs the monkey of page/ on the showcase, and judges what it leaves behind.
import { launchPlaywright, ROOT, serve } from '../../scripts/lib/index.mjs';
import { findGrowth, findIdleness, WARM_STEPS } from './verdicts.mjs';
import { weigh } from './weigh.mjs';

export const RENDERERS = ['canvas', 'webgl', 'worker'];

/** A run that is too short to get warm takes its baseline after this share of its steps. */
const WARM_UP_SHARE = 0.3;
/** A page that is silent for this long has hung. */
const PATIENCE_MS = 120_000;

class Session {
  #protocol;
  consoleErrors = [];
  /** The address that took the showcase's place, and the monkey with it. */
  leftFor;

  async open(browser, address, seed) {
    const context = await browser.newContext({ viewport: null, hasTouch: true });
    const page = await context.newPage();
    page.on('console', (message) => {
      if (message.type() === 'error') this.consoleErrors.push(`Console: ${message.text()}`);
    });
    await page.goto(address, { timeout: 120_000 });
    await page.waitForFunction(() => 'showcase' in window, null, { timeout: 120_000 });
    await page.evaluate(async (seed) => {
      const { Monkey } = await import('/test/soak/page/monkey.js');
      window.monkey = new Monkey(seed);
    }, seed);

    page.on('framenavigated', (frame) => (this.leftFor = frame.url()));

    this.#protocol = await context.newCDPSession(page);
    // With the overlay enabled, Chromium delivers a pointer's move at once, not at the next frame.
    await this.#send([['DOM.enable'], ['Overlay.enable']]);
  }

  async evaluate(expression) {
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.#call('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(`Thrown: ${exceptionDetails.exception.description}`);
    return result.value;
  }

  async advance(lastStep) {
    for (;;) {
      const commands = await this.evaluate(`monkey.advance(${lastStep})`);
      if (commands.length === 0) return;
      await this.#send(commands);
    }
  }

  async rest() {
    await this.#send(await this.evaluate('monkey.letGo()'));
    await this.evaluate('monkey.rest()');
  }

  weigh(renderer) {
    return weigh(this.#protocol, { hasWorker: renderer === 'worker' });
  }

  /** Sends without waiting, except after what the browser might merge with the next. */
  async #send(commands) {
    const answers = [];
    for (const [method, parameters] of commands) {
      answers.push(this.#call(method, parameters));
      if (/Move|Wheel|Touch/.test(method + parameters?.type)) await Promise.all(answers.splice(0));
    }
    await Promise.all(answers);
  }

  #call(method, parameters) {
    let timer;
    return new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`${method} was never answered.`)), PATIENCE_MS);
      this.#protocol.send(method, parameters).then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }
}

/** Resolves to the run's figures, or rejects with what went wrong and how to see it again. */
export async function soak({ renderer, seed, steps }) {
  const server = await serve(ROOT, {
    folders: ['dist', 'examples', 'test'],
    headers: { 'Content-Security-Policy': "default-src 'self'" },
  });
  const browser = await launchPlaywright();
  const session = new Session();
  try {
    const query = new URLSearchParams({ clock: 'manual', renderer, seed });
    await session.open(browser, `${server.url}examples/showcase/?${query}`, seed);
    return await run(session, { renderer, steps }).catch(async (error) => {
      if (session.leftFor) throw new Error(`The page went to ${session.leftFor} on ${renderer}.`);
      const report = await session.evaluate('monkey.report');
      throw new Error(explain(error, report, { renderer, seed, steps }));
    });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

async function run(session, { renderer, steps }) {
  async function expectSound() {
    const report = await session.evaluate('monkey.report');
    const problems = [...report.problems, ...session.consoleErrors];
    if (report.renderer !== renderer) problems.push(`The renderer is now ${report.renderer}.`);
    failOn(problems);
    return report;
  }

  async function weighAfter(lastStep) {
    await session.advance(lastStep);
    await expectSound();
    await session.rest();
    return session.weigh(renderer);
  }

  await session.rest();
  const warmUpSteps = Math.min(Math.round(steps * WARM_UP_SHARE), WARM_STEPS);
  const baseline = await weighAfter(warmUpSteps);
  const end = await weighAfter(steps);
  const { tally } = await expectSound();
  failOn([...findGrowth(baseline, end, warmUpSteps), ...findIdleness(tally, steps)]);
  return { baseline, end, tally };
}

function failOn(problems) {
  if (problems.length > 0) throw new Error(problems.join('\n'));
}

function explain(error, { step, history }, { renderer, seed, steps }) {
  return [
    `The soak failed on ${renderer} with seed ${seed}, at step ${step}. The last steps were:`,
    ...history.map(
      ({ step, move, details }) => `  ${step} ${move} ${JSON.stringify(details) ?? ''}`,
    ),
    error.message,
    `Replay it with: npm run soak -- --renderer ${renderer} --seed ${seed} --steps ${steps}`,
  ].join('\n');
}
