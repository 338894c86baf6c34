import { existsSync } from 'node:fs';

/**
 * Loads `./.env` into `process.env`. Client commands must not call this: a `.env` in any directory
 * could then redirect the user's API key to another URL.
 */
export function loadServerEnvironment() {
  if (existsSync('.env')) process.loadEnvFile();
  return process.env;
}
