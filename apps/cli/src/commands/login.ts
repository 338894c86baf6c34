import { SatchelError } from '@satchel/client';
import type { Command } from 'commander';
import { hostname } from 'node:os';
import {
  connectToServer,
  resolveServerUrl,
  createUrlOption,
  type ServerOptions,
} from '../connect.ts';
import { writeStderr } from '../output.ts';
import { loginPath, saveLogin } from '../saved-login.ts';
import { readSecret } from '../secrets.ts';

export function defineCommand(command: Command) {
  command
    .addOption(createUrlOption())
    .option('--email <address>', 'ask for the password of this account, and make a key')
    .addHelpText('after', '\nIt asks for an API key or a password, or reads it from a pipe.')
    .action(async (options: ServerOptions & { email?: string }) => {
      const url = resolveServerUrl(options);
      const apiKey = options.email
        ? await createApiKey(url, options.email, await readSecret(`Password for ${options.email}`))
        : (await readSecret(`API key for ${url}`)).trim();
      if (!apiKey) throw new Error('No key was given. Give one, or use --email.');
      const { person } = await (await connectToServer({ url }, apiKey)).account.status.query();
      saveLogin({ url, apiKey });
      writeStderr(`Signed in to ${url} as ${person?.email}. The key is kept in ${loginPath}.`);
    });
}

/** Signs in, creates an API key, and signs out. */
async function createApiKey(url: string, email: string, password: string) {
  async function postAuthRoute(path: string, body: object, cookie = '') {
    const response = await fetch(`${url}/api/auth/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: url, cookie },
      body: JSON.stringify(body),
      redirect: 'error',
    }).catch(() => {
      throw new SatchelError('network', `${url} cannot be reached. Check the address.`);
    });
    if (response.ok) return response;
    const { message } = (await response.json().catch(() => ({}))) as { message?: string };
    throw new SatchelError('unauthorized', `${url}: ${message ?? `HTTP ${response.status}`}`);
  }

  const { headers } = await postAuthRoute('sign-in/email', { email, password });
  const cookie = headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const made = await postAuthRoute('api-key/create', { name: `satchel on ${hostname()}` }, cookie);
  const { key } = (await made.json()) as { key: string };
  await postAuthRoute('sign-out', {}, cookie);
  return key;
}
