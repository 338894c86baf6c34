import { describePluginContract } from '@satchel/plugin/testing';
import * as builtIn from '../../index.ts';
import { expect, test } from 'vitest';
import { getRequestImages, getRequestText } from '../../../packages/server/test/provider.ts';
import { createPng } from '../../../packages/server/test/samples.ts';
import { startSatchelForFile, startSatchelForTest } from '../../../packages/server/test/satchel.ts';
import { createDocx, createParagraph, createPptx, createShape } from '../../office/test/ooxml.ts';
import { blindModelViewerPlugin } from './index.ts';

describePluginContract(blindModelViewerPlugin());

const server = startSatchelForFile();

async function createChatWithImage(target = server) {
  const chat = await (await target.signUp()).createChat();
  const attachmentId = await chat.upload('shot.png', await createPng());
  return {
    chat,
    attachmentId,
    attachmentIds: [attachmentId],
    look: { tool: 'look_at_attachment', input: { attachmentId, question: 'Which colour?' } },
  };
}

test('a blind model gets the marker, and its question goes to the viewer model', async () => {
  const { chat, attachmentId, attachmentIds, look } = await createChatWithImage();
  const { requests, reply } = await chat.sendAndWait(
    { model: 'mock/blind', attachmentIds },
    look,
    'Teal, all over.',
    'It is teal.',
  );

  expect(requests.map((request) => [request.model, getRequestImages(request).length])).toEqual([
    ['blind', 0],
    ['seeing', 1],
    ['blind', 0],
  ]);
  expect(getRequestText(requests[0], 'user')).toContain(
    `\n[Image "shot.png", attachment ${attachmentId}. To see it, call look_at_attachment.]`,
  );
  expect(getRequestText(requests[1], 'user')).toBe('Which colour?');
  expect(getRequestText(requests[2], 'tool')).toBe('Teal, all over.');
  expect(reply.text).toBe('It is teal.');
});

const docxImage =
  '<w:r><w:drawing><wp:inline><a:blip r:embed="image"/></wp:inline></w:drawing></w:r>';
const pptxImage = '<p:pic><p:blipFill><a:blip r:embed="image"/></p:blipFill></p:pic>';

test.each([
  createDocx(createParagraph('Text') + createParagraph(docxImage)),
  createPptx([{ shapes: createShape('Text') }, { shapes: pptxImage }]),
])('the viewer model gets the image embedded in $name', async ({ name, bytes }) => {
  const chat = await server.user.createChat();
  const attachmentId = await chat.upload(name, bytes);
  const { requests } = await chat.sendAndWait(
    { model: 'mock/blind', attachmentIds: [attachmentId] },
    { tool: 'look_at_attachment', input: { attachmentId, page: 2, question: 'Which colour?' } },
    'Red.',
  );

  expect(getRequestText(requests[0], 'user')).toContain('[Ask for page 2.]');
  // The width and height in the PNG header.
  const sizes = getRequestImages(requests[1]).map((png) => [
    png.readUInt32BE(16),
    png.readUInt32BE(20),
  ]);
  expect(sizes).toEqual([[120, 80]]);
  expect(getRequestText(requests[2], 'tool')).toBe('Red.');
});

test("the viewer's failure is an ordinary result", async () => {
  const { chat, attachmentIds, look } = await createChatWithImage();
  const { request, reply } = await chat.sendAndWait({ model: 'mock/blind', attachmentIds }, look, {
    status: 402,
    message: 'Out of credit.',
  });
  expect([reply.status, getRequestText(request, 'tool')]).toEqual([
    'done',
    expect.stringContaining('Out of credit.'),
  ]);
});

test('a seeing model gets the image itself, for one step', async () => {
  const { chat, attachmentIds, look } = await createChatWithImage();
  const { requests } = await chat.sendAndWait({ attachmentIds }, look, {
    tool: 'search_attachments',
    input: { query: 'teal' },
  });

  expect(requests.map((request) => getRequestImages(request).length)).toEqual([1, 2, 1]);
  expect(requests[1].messages.slice(-2).map(({ role }) => role)).toEqual(['tool', 'user']);
});

test('with no viewer model, no image is sent and the note says so', async () => {
  const serverWithoutViewer = await startSatchelForTest({
    provider: server.provider,
    models: { connections: server.provider.models.connections },
  });
  const { chat, attachmentIds } = await createChatWithImage(serverWithoutViewer);
  const { request } = await chat.sendAndWait({ model: 'mock/blind', attachmentIds });

  expect(getRequestText(request, 'user')).toMatch(/shot\.png.*is not shown/);
  expect(JSON.stringify(request)).not.toContain('look_at_attachment');
});

test('with `always`, seeing and blind models get the same request', async () => {
  const blindModelViewer = blindModelViewerPlugin({
    always: true,
    toolName: 'peek',
    marker: ({ name, mediaType }) => `<<${name} ${mediaType}>>`,
  });
  const { chat, attachmentIds } = await createChatWithImage(
    await startSatchelForTest({ plugins: { ...builtIn, blindModelViewer } }),
  );
  const seeing = (await chat.sendAndWait({ attachmentIds })).request;
  const blind = (await chat.sendAndWait({ model: 'mock/blind', text: 'You?' })).request;

  expect(getRequestText(seeing, 'user')).toContain('<<shot.png image/png>>');
  expect(blind.messages.slice(0, 2)).toEqual(seeing.messages);
  expect(blind.tools).toEqual(seeing.tools);
  expect(seeing.tools.map((tool) => tool.function.name)).toContain('peek');
});
