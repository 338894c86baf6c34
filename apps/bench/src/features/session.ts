import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { openTab, withTemporaryChat } from '../actions.ts';
import type { BenchContext } from '../context.ts';
import { measureDuration, measureInterleaved, readMemoryMb, resetPeaks } from '../measure.ts';
import { command } from '../product.ts';

export const interfaces = ['Browser', 'HTTP', 'Typed client', 'Terminal'] as const;

export type Interface = (typeof interfaces)[number];
export type FeatureSession = Awaited<ReturnType<typeof openFeatureSession>>;

/** Times in milliseconds, and the growth of the server's peak memory in megabytes. */
export type FeatureResult = Partial<Record<Interface, number>> & { peakGrowthMb: number };

/** A trial that returns a number has timed itself, to exclude its set-up. */
type Trials = Partial<Record<Interface, () => Promise<unknown>>>;

/** Signs up a user who reaches the product through every interface, and records their timings. */
export async function openFeatureSession(context: BenchContext, scale: number) {
  const { product, browser, rounds } = context;
  const user = await product.signUp();
  const page = await openTab(browser, product, user);
  const results = new Map<string, FeatureResult>();
  const env = { ...process.env, SATCHEL_URL: product.url, SATCHEL_API_KEY: user.key };

  async function fetchBlob(path: string, body?: FormData | object) {
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(product.url + path, {
      method: body ? 'POST' : 'GET',
      headers: {
        accept: 'application/json, text/event-stream',
        authorization: `Bearer ${user.key}`,
        ...(isJson && { 'content-type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.blob();
  }

  async function recordResult(feature: string, measure: () => Promise<Partial<FeatureResult>>) {
    resetPeaks(product.getPid());
    const beforeMb = readMemoryMb(product.getPid(), 'VmRSS');
    const times = await measure();
    const peakGrowthMb = Math.max(0, readMemoryMb(product.getPid(), 'VmHWM') - beforeMb);
    results.set(feature, { ...times, peakGrowthMb });
  }

  /** Closes the page after each trial, since it would render the others' events. */
  async function runTrial(trial: () => Promise<unknown>) {
    let result;
    const ms = await measureDuration(async () => (result = await trial()));
    await page.goto('about:blank');
    return typeof result === 'number' ? result : ms;
  }

  return {
    ...context,
    user,
    client: user.client,
    page,
    scale,
    results,
    fetchBlob,

    postFile(path: string, file: File) {
      const body = new FormData();
      body.set('file', file);
      return fetchBlob(path, body);
    },

    queryOverHttp: (name: string, input: object) =>
      fetchBlob(`/api/trpc/${name}?input=${encodeURIComponent(JSON.stringify(input))}`),

    runCli(...args: string[]) {
      const options = { env, maxBuffer: Infinity };
      const running = promisify(execFile)(process.execPath, [command, ...args], options);
      running.child.stdin?.end();
      return running;
    },

    /** Opens `path`, and waits for `text`, or else for the composer. */
    async openPage(path: string, text?: string) {
      await page.goto(product.url + path);
      await (text ? page.getByText(text) : page.locator('textarea')).last().waitFor();
    },

    /** Returns a trial that times `action` in a new chat, without the chat's creation and deletion. */
    createNewChatTrial: (action: (chatId: string) => Promise<unknown>) => () =>
      withTemporaryChat(user, (chatId) => measureDuration(() => action(chatId))),

    measureRepeatedly(feature: string, trials: Trials) {
      const timed = Object.entries(trials).map(
        ([name, trial]) => [name, () => runTrial(trial)] as const,
      );
      return recordResult(feature, () => measureInterleaved(rounds, Object.fromEntries(timed)));
    },

    measureOnce: (feature: string, through: Interface, trial: () => Promise<unknown>) =>
      recordResult(feature, async () => ({ [through]: await runTrial(trial) })),

    [Symbol.asyncDispose]: () => page.context().close(),
  };
}
