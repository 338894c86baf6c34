import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const getMessageParts = ({ content }) =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

/** Returns the text of a request's `messages`, optionally filtered by `role`. */
export const getRequestText = ({ messages }, role = undefined) =>
  messages
    .filter((message) => !role || message.role === role)
    .flatMap(getMessageParts)
    .flatMap((part) => part.text ?? [])
    .join('\n');

/** Returns the bytes of every image in a request. */
export const getRequestImages = ({ messages }) =>
  messages
    .flatMap(getMessageParts)
    .flatMap((part) =>
      part.image_url ? [Buffer.from(part.image_url.url.split(',')[1], 'base64')] : [],
    );

/** The dimensions of the mock embedding model. */
const topics = [/calm/, /automobile|car\b/, /zebra/];

/**
 * Starts an OpenAI-compatible server that records its requests. Each response in `script` is a step
 * or a list of steps: text, `{ reasoning }`, `{ tool, input }`, `{ error }` in mid-stream, `{
 * keepAlive }` for an infinite stream of comments, `{ status, message }` instead of a stream, or a
 * promise to await. The default is "Done.". With `getResponse`, it calls that instead, and records
 * nothing.
 */
export async function startProvider(getResponse = undefined) {
  const requests = [];
  const script = [];
  const embeddedTexts = [];
  let calls = 0;

  const server = createServer(async (request, response) => {
    if (request.method === 'GET')
      return response
        .setHeader('content-type', 'application/json')
        .end('{"data":[{"id":"listed"}]}');
    const body = await json(request);
    if (request.url.endsWith('/embeddings')) {
      embeddedTexts.push(...body.input);
      const data = body.input.map((text) => ({
        embedding: topics.map((topic) => (topic.test(text) ? 1 : -0.1)),
      }));
      response.statusCode = body.model === 'broken' ? 400 : 200;
      return response.setHeader('content-type', 'application/json').end(JSON.stringify({ data }));
    }
    if (!getResponse) requests.push(body);
    const steps = [getResponse?.(body) ?? script.shift() ?? 'Done.'].flat();
    if (steps[0]?.status) {
      response.writeHead(steps[0].status, {
        'content-type': 'application/json',
        'retry-after': '0',
      });
      return response.end(JSON.stringify({ error: { message: steps[0].message ?? 'No.' } }));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const emitEvent = (data) => response.write(`data: ${JSON.stringify(data)}\n\n`);
    const emitDelta = (delta) => emitEvent({ choices: [{ delta }] });
    for (const step of steps) {
      if (step instanceof Promise) await step;
      else if (typeof step === 'string') emitDelta({ content: step });
      else if (step.keepAlive) {
        const timer = setInterval(() => response.write(': keep-alive\n\n'), 20);
        return response.on('close', () => clearInterval(timer));
      } else if (step.reasoning) emitDelta({ reasoning_content: step.reasoning });
      else if (step.tool) {
        const call = { name: step.tool, arguments: JSON.stringify(step.input) };
        emitDelta({
          tool_calls: [
            {
              index: steps.filter((other) => other.tool).indexOf(step),
              id: `call${++calls}`,
              function: call,
            },
          ],
        });
      } else {
        emitEvent({ error: { message: step.error } });
        return response.end();
      }
    }
    const usage = {
      prompt_tokens: 12,
      completion_tokens: 3,
      prompt_tokens_details: { cached_tokens: 8 },
    };
    emitEvent({
      choices: [
        { delta: {}, finish_reason: steps.some((step) => step.tool) ? 'tool_calls' : 'stop' },
      ],
      usage,
    });
    response.end('data: [DONE]\n\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const defineModel = (id, vision, tools, contextTokens, more = {}) => ({
    id,
    vision,
    tools,
    contextTokens,
    ...more,
  });
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  return {
    requests,
    script,
    embeddedTexts,
    baseUrl,
    /** A models file that points to this provider. */
    models: {
      viewerModel: 'mock/seeing',
      connections: [
        {
          id: 'mock',
          kind: 'openai-compatible',
          baseUrl,
          apiKey: 'the-provider-key',
          models: [
            defineModel('seeing', true, true, 400_000),
            defineModel('blind', false, true, 200_000),
            defineModel('bare', false, false, 200_000),
            defineModel('few-images', true, true, 200_000, { maxImages: 4 }),
            defineModel('tiny', false, true, 8000),
          ],
        },
      ],
    },
    close: () => server.close().closeAllConnections(),
  };
}

/** A script step that never resolves. */
export const pendingForever = new Promise(() => {});
