import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

interface Login {
  url: string;
  apiKey: string;
}

const { XDG_CONFIG_HOME, APPDATA } = process.env;
export const loginPath = join(
  XDG_CONFIG_HOME || APPDATA || join(homedir(), '.config'),
  'satchel/login.json',
);

/** Returns an empty object if the file is missing or corrupt. */
export function readLogin(): Partial<Login> {
  try {
    return { ...(JSON.parse(readFileSync(loginPath, 'utf8')) as Login) };
  } catch {
    return {};
  }
}

export function saveLogin(login: Login) {
  const temporaryPath = `${loginPath}.${process.pid}`;
  mkdirSync(dirname(loginPath), { recursive: true, mode: 0o700 });
  writeFileSync(temporaryPath, JSON.stringify(login), { mode: 0o600 });
  renameSync(temporaryPath, loginPath);
}

export const deleteLogin = () => rmSync(loginPath, { force: true });
