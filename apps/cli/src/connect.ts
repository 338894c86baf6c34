import { createSatchelClient, SatchelError } from '@satchel/client';
import { Option } from 'commander';
import { readLogin } from './saved-login.ts';

const localUrl = 'http://127.0.0.1:3000';

export interface ServerOptions {
  url?: string;
}

export const createUrlOption = () =>
  new Option('--url <address>', `the server (default: the saved login's, or ${localUrl})`).env(
    'SATCHEL_URL',
  );

export function resolveServerUrl({ url }: ServerOptions) {
  const parsed = URL.parse(url || readLogin().url || localUrl);
  if (!parsed || !/^https?:$/.test(parsed.protocol))
    throw new Error(`“${url}” is not an address. Give one such as https://chat.example.com.`);
  return parsed.origin;
}

/** Returns a client after verifying its API key. A saved key is sent only to its own server. */
export async function connectToServer(
  options: ServerOptions,
  explicitKey = process.env.SATCHEL_API_KEY,
) {
  const [url, saved] = [resolveServerUrl(options), readLogin()];
  const apiKey = explicitKey?.trim() || (saved.url === url ? saved.apiKey : undefined);
  const createSignInError = (cause: string) =>
    new SatchelError('unauthorized', `${cause} Run "satchel login", or set SATCHEL_API_KEY.`);
  if (!apiKey) throw createSignInError(`There is no key for ${url}.`);
  if (!/^[!-~]+$/.test(apiKey)) throw createSignInError('That is not an API key.');

  const client = createSatchelClient({ url, apiKey });
  try {
    await client.account.status.query(undefined, { signal: AbortSignal.timeout(15_000) });
  } catch (error) {
    if (!(error instanceof SatchelError)) throw error;
    if (error.reason === 'unauthorized') throw createSignInError(`${url} does not accept the key.`);
    if (error.reason === 'aborted') throw new SatchelError('network', `${url} does not answer.`);
    throw new SatchelError(error.reason, `${url}: ${error.message}`);
  }
  return client;
}
