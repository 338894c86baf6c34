import { hash, randomBytes } from 'node:crypto';

export const hashToken = (token: string) => hash('sha256', token);

/** Creates a one-time link. The token is in the URL fragment, which no proxy or log receives. */
export function createTokenLink(pageUrl: string) {
  const token = randomBytes(24).toString('base64url');
  return { link: `${pageUrl}#${token}`, tokenHash: hashToken(token) };
}
