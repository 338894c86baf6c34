import { toSatchelError, parseWireError, type WireError } from './error.ts';

export interface ClientOptions {
  /** The server's URL, such as `https://chat.example.com`, or `''` for the same origin. */
  url: string | URL;
  /** Sent as a Bearer token. Without one, a browser sends its cookie. */
  apiKey?: string;
}

export type Connection = ReturnType<typeof createConnection>;

export function createConnection({ url, apiKey }: ClientOptions) {
  const headers: Record<string, string> = apiKey ? { authorization: `Bearer ${apiKey}` } : {};

  return {
    api: `${String(url).replace(/\/+$/, '')}/api`,
    headers,

    /** A `fetch` that throws a `SatchelError` unless the response is successful. */
    async request(this: void, resource: RequestInfo | URL, init: RequestInit = {}) {
      const mergedHeaders = { ...Object.fromEntries(new Headers(init.headers)), ...headers };
      try {
        return await assertResponseOk(await fetch(resource, { ...init, headers: mergedHeaders }));
      } catch (error) {
        throw toSatchelError(error, init.signal);
      }
    },
  };
}

export async function assertResponseOk(response: Response) {
  if (response.ok) return response;
  const body = (await response.json().catch(() => null)) as { error?: WireError } | null;
  throw parseWireError(body?.error, response.status);
}
