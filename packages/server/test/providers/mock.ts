import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { crc32, deflateSync } from 'node:zlib';

export const mockKey = 'the-key-of-the-mock';
export const signature = 'c2lnbmVkLWJ5LXRoZS1tb2Nr';

/**
 * The usage that every mock reports: 100 input tokens, 60 of them cached if it has a cache, and 7
 * output tokens.
 */
export const tokens = { input: 100, cached: 60, output: 7 };

class BrokenRule extends Error {}

/**
 * Makes the mock respond with HTTP 400 and `message` unless `isSatisfied`, as the provider would.
 */
export function enforceRule(isSatisfied, message) {
  if (!isSatisfied) throw new BrokenRule(message);
}

export const formatSse = (data, formatEvent = undefined) =>
  `${formatEvent ? `event: ${formatEvent}\n` : ''}data: ${JSON.stringify(data)}\n\n`;

const magic = { 'image/png': '89504e47', 'image/jpeg': 'ffd8ff' };

/** Enforces the image rules that all providers share. */
export function checkImage(base64, mediaType = undefined) {
  const bytes = Buffer.from(base64, 'base64');
  const type = Object.keys(magic).find((type) =>
    bytes.toString('hex', 0, 4).startsWith(magic[type]),
  );
  enforceRule(type, 'unsupported image format');
  enforceRule(!mediaType || mediaType === type, 'the image does not match its media type');
  return bytes;
}

export function checkDataUrl(url) {
  const [, mediaType, base64] = /^data:(.+?);base64,(.*)$/.exec(url) ?? [];
  enforceRule(base64, 'invalid image URL');
  return checkImage(base64, mediaType);
}

export function checkText(text) {
  enforceRule(typeof text === 'string' && text.trim(), 'text must not be blank');
  enforceRule(!/iVBORw0KGgo|\/9j\/[\w+/]{40}/.test(text), 'an image was sent as text');
}

export function checkAlternation(roles) {
  enforceRule(
    roles[0] === 'user' && roles.at(-1) === 'user',
    'the first and last turns must be the user’s',
  );
  enforceRule(
    roles.every((role, index) => role !== roles[index - 1]),
    'roles must alternate',
  );
}

/**
 * Starts a loopback provider that implements `dialect`, including its request validation. Each item
 * of `script` is `{ reasoning?, text?, tool?, input? }`, which `failure`, `cut` or `unfinished`
 * terminates early, or `{ status, message }`. Setting `down` to a status fails every request.
 */
export async function startMock(dialect) {
  const mock = { requests: [], lookups: [], broken: [], script: [], down: undefined };

  const server = createServer(async (request, response) => {
    const raw = await text(request);
    const body = raw ? JSON.parse(raw) : undefined;
    const { pathname: path, searchParams } = new URL(request.url, 'http://mock');
    const sendReply = (status, json) =>
      response
        .writeHead(status, { 'content-type': 'application/json', 'retry-after': '0' })
        .end(JSON.stringify(json));
    const sendRefusal = (status, message) => sendReply(status, dialect.error(status, message));

    const isChat = dialect.chatPath.test(path);
    const key = request.headers[dialect.keyHeader ?? 'authorization']?.replace(/^Bearer ?/, '');
    const seen = { path, key, body };
    (isChat ? mock.requests : mock.lookups).push(seen);
    if (mock.down) return sendRefusal(mock.down, 'Down for now');
    if (key !== mockKey) return sendRefusal(401, `Incorrect key: ${key}`);
    if (!isChat) {
      const found = dialect.lookUp(path, body, searchParams);
      return found ? sendReply(200, found) : sendRefusal(404, 'Not found');
    }

    try {
      enforceRule(raw.length < 20e6, 'the request is too large');
      seen.pictures = dialect.validateRequest(body, path);
    } catch (error) {
      mock.broken.push(error.message);
      return sendRefusal(error instanceof BrokenRule ? 400 : 422, error.message);
    }
    const answer = mock.script.shift() ?? { text: 'Done.' };
    if (answer.status)
      return sendReply(answer.status, answer.body ?? dialect.error(answer.status, answer.message));

    response.writeHead(200, { 'content-type': dialect.contentType ?? 'text/event-stream' });
    const id = mock.requests.length;
    for (const event of dialect.generateEvents(answer, body, id)) response.write(event);
    if (answer.cut) return response.write('', () => response.destroy());
    if (answer.unfinished) return response.end();
    response.end(
      answer.failure ? dialect.formatErrorEvent(answer.failure) : dialect.formatFinalEvents(answer),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const baseUrl = `http://127.0.0.1:${server.address().port}${dialect.basePath}`;
  return Object.assign(mock, {
    connection: { id: dialect.kind, kind: dialect.kind, baseUrl, apiKey: mockKey },
    close: () => server.close().closeAllConnections(),
  });
}

export function createGreyPng(side) {
  const encodeUint32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const createPngChunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return [encodeUint32(data.length), body, encodeUint32(crc32(body))];
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...createPngChunk(
      'IHDR',
      Buffer.concat([encodeUint32(side), encodeUint32(side), Buffer.from([8, 0, 0, 0, 0])]),
    ),
    ...createPngChunk('IDAT', deflateSync(Buffer.alloc((side + 1) * side))),
    ...createPngChunk('IEND', Buffer.alloc(0)),
  ]);
}
