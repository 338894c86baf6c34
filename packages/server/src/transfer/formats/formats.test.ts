import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { getRequestImages, getRequestText } from '../../../test/provider.ts';
import { startSatchelForFile } from '../../../test/satchel.ts';
import { createClaudeChat, importAs, getTranscript, createZip } from '../../../test/transfer.ts';

// Each sample is synthetic, and follows the product's known schema.

const server = startSatchelForFile();
const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
  .png()
  .toBuffer();

/**
 * Imports `content` as one chat, and asserts that the import is idempotent and that every kind of
 * model accepts the chat.
 */
async function importSingleChat(content) {
  const user = await server.signUp();
  const result = await importAs(user, content);
  expect(result).toMatchObject({ status: 200, chatIds: [expect.any(String)] });
  expect(await importAs(user, content)).toMatchObject({ chatIds: [], alreadyPresent: 1 });
  const chat = user.openChat(result.chatIds[0]);
  const [listed] = (await user.trpc.chats.list.query()).chats;
  const found = { ...result, ...(await chat.get()), updatedAt: listed.updatedAt };
  const lines = await getTranscript(user, chat.id);
  const bare = await chat.sendAndWait({ text: 'And?', model: 'mock/bare' });
  const roles = bare.request.messages.map(({ role }) => role).join(' ');
  expect(roles).toMatch(/^(system )?(user assistant )*user$/);
  const { request, reply } = await chat.sendAndWait('Go on');
  expect(reply.status).toBe('done');
  return { ...found, lines, request };
}

describe('ChatGPT', () => {
  const createNode = (parent, role, content, more = {}) => ({
    parent,
    message: {
      author: { role },
      content: Array.isArray(content)
        ? { content_type: 'multimodal_text', parts: content }
        : content,
      ...more,
    },
  });
  const createAssetPointer = (asset_pointer) => ({
    content_type: 'image_asset_pointer',
    asset_pointer,
  });
  const createConversation = (mapping, more = {}) => ({ id: 'c', title: null, mapping, ...more });

  test('an older export, with branches, hidden turns and files', async () => {
    const attachments = [
      { id: 'file-Ab1', name: 'cat.png', mime_type: 'image/png' },
      { id: 'file-Cd2', name: 'plan.pdf', mime_type: 'application/pdf' },
    ];
    const mapping = {
      late: createNode('ask', 'assistant', ['A later try'], { create_time: 1700000900 }),
      root: { parent: null, message: null },
      system: createNode('root', 'system', ['Be kind']),
      context: createNode('system', 'user', ['About me'], {
        metadata: { is_visually_hidden_from_conversation: true },
      }),
      ask: createNode(
        'context',
        'user',
        [createAssetPointer('file-service://file-Ab1'), 'Draw 【this】'],
        {
          create_time: 1700000000.5,
          metadata: { attachments },
        },
      ),
      think: createNode(
        'ask',
        'assistant',
        { content_type: 'thoughts', thoughts: [{ content: 'Hm' }] },
        { create_time: 1700000001 },
      ),
      call: createNode(
        'think',
        'assistant',
        { content_type: 'code', text: '{}' },
        { recipient: 'dalle' },
      ),
      drawn: createNode('call', 'tool', [
        createAssetPointer('file-service://file-Ef3'),
        'For the model',
      ]),
      output: createNode('drawn', 'tool', { content_type: 'execution_output', text: '42' }),
      odd: createNode('output', 'assistant', { content_type: 'not_yet_invented' }),
      answer: createNode(
        'odd',
        'assistant',
        [
          'By \ue200entity\ue202["people","Ada",0]\ue201 \ue200cite\ue202turn0\ue201【3†source】. [Get it](sandbox:/mnt/a.csv)',
        ],
        { metadata: { model_slug: 'gpt-4o' } },
      ),
    };
    const chat = await importSingleChat(
      await createZip({
        'conversations.json': [
          createConversation(mapping, { current_node: 'answer', update_time: 1700001000 }),
          { title: 'Empty', create_time: 1700000000 },
        ],
        'shared_conversations.json': [createConversation(mapping, { id: 'shared' })],
        'file-Ab1-cat.png': png,
        'dalle-generations/file-Ef3-drawing.png': png,
      }),
    );
    expect(chat.lines).toEqual([
      'user: <cat.png> | [file: plan.pdf] | Draw 【this】',
      'assistant: (Hm) | <drawing.png> | By Ada. Get it',
    ]);
    expect(chat).toMatchObject({
      updatedAt: '2023-11-14T22:30:00.000Z',
      skipped: [{ title: 'Empty', reason: 'It has no messages.' }],
      files: 2,
      filesAsNotes: { missing: 1 },
    });
    const [ask, answer] = chat.messages;
    expect(ask.createdAt).toBe('2023-11-14T22:13:20.500Z');
    expect(answer).toMatchObject({ model: 'gpt-4o', siblingIds: [answer.id, expect.any(String)] });
    expect(chat.attachments.find(({ name }) => name === 'drawing.png').authorId).toBeNull();
    expect(getRequestImages(chat.request)).toHaveLength(1);
  });

  test('shards and .dat files, packed in an inner ZIP', async () => {
    const pieces = [
      createAssetPointer('sediment://file_00ab'),
      createAssetPointer('sediment://file_00cd'),
      { text: 'Spoken' },
    ];
    const shards = ['conversations-000.json', 'conversations-001.json', 'conversations-002.json'];
    const inner = await createZip({
      'export_manifest.json': { logical_files: { 'conversations.json': { files: shards } } },
      [shards[0]]: [],
      [shards[1]]: { conversations: [createConversation({ a: createNode(null, 'user', pieces) })] },
      'conversation_asset_file_names.json': { 'file_00ab.dat': 'trips/beach' },
      'library_files.json': [{ file_id: 'file_00cd', file_name: 'gone.jpg' }],
      'file_00ab.dat': png,
    });
    const chat = await importSingleChat(
      await createZip({ 'Conversations-0001.zip': inner, 'a.txt': 'Hi' }),
    );
    expect(chat.lines).toEqual(['user: <beach> | [image: gone.jpg] | Spoken']);
    expect(chat.attachments).toMatchObject([{ mediaType: 'image/png' }]);
    expect(chat.skipped).toEqual([{ title: shards[2], reason: expect.stringContaining('lists') }]);
  });
});

describe('Claude', () => {
  test('a list of messages, with extracted text and tool steps', async () => {
    const ask = {
      text: '',
      attachments: [
        { file_name: 'report.pdf', extracted_content: 'Sales rose.' },
        { file_name: '', extracted_content: 'A long paste.' },
      ],
      files: [{ file_name: 'report.pdf' }, { file_name: 'chart.png' }],
    };
    const content = [
      { type: 'thinking', thinking: 'Hm' },
      { type: 'tool_use', name: 'drive:make artifact', input: { content: 'A poem' } },
      { type: 'tool_result', content: [{ type: 'text', text: 'OK' }] },
      { type: 'token_budget' },
      { type: 'text', text: 'Here.' },
    ];
    const chats = [createClaudeChat('Sales', ask, { text: 'Here, again.', content })];
    const chat = await importSingleChat(
      await createZip({ 'conversations.json': chats, 'users.json': [{}] }),
    );
    expect(chat.title).toBe('Sales');
    expect(chat.lines).toEqual([
      'user: <report.pdf.txt> | <Pasted text.txt> | [image: chart.png]',
      'assistant: (Hm) | drive_make_artifact{"content":"A poem"} | =OK | Here.',
    ]);
    expect(getRequestText(chat.request, 'user')).toContain('Sales rose.');
    expect(getRequestText(chat.request, 'tool')).toBe('OK');
  });

  test('a tree in a lone JSON file with a byte order mark shows its newest leaf', async () => {
    const createMessage = (text, sender, parent_message_uuid, day) => ({
      text,
      sender,
      parent_message_uuid,
      created_at: `2025-03-0${day}T10:00:00.123456Z`,
    });
    const tree = createClaudeChat(
      'Tree',
      createMessage('Q', 'human', '00000000-0000-4000-8000-000000000000', 1),
      createMessage('New', 'assistant', 'm0', 3),
      createMessage('Old', 'assistant', 'm0', 2),
    );
    const chat = await importSingleChat(
      `\ufeff${JSON.stringify([tree], null, 2).replaceAll('\n', '\r\n')}`,
    );
    expect(chat.lines).toEqual(['user: Q', 'assistant: New']);
    expect(chat.messages[1].siblingIds).toHaveLength(2);
  });
});

describe('Open WebUI', () => {
  const files = [
    { type: 'image', url: `data:image/png;base64,${png.toString('base64')}` },
    { type: 'file', name: 'a.docx', url: '/api/v1/files/1', file: { data: { content: 'Terms' } } },
    { type: 'file', name: 'b.pdf', url: '/api/v1/files/2' },
    { type: 'text', name: 'c.md', content: '# Plan' },
  ];
  const content = [
    '<details type="reasoning" done="true">\n<summary>Thought</summary>\n> a &lt; b\n</details>',
    '<details type="tool_calls" name="add" arguments="&quot;{\\&quot;a\\&quot;: 1}&quot;" result="&quot;2&quot;">\n<summary>Ran</summary>\n</details>',
    'Two. <details>Mine</details>',
  ].join('\n');
  const messages = {
    u: { parentId: null, role: 'user', content: 'Add', files, timestamp: 1700000000 },
    a: { parentId: 'u', role: 'assistant', content, model: 'llama3', done: true },
    b: { parentId: 'u', role: 'assistant', content: 'Tw', done: false },
  };
  const createBody = (currentId) => ({ title: 'Sums', history: { currentId, messages } });

  test('pictures, documents, reasoning and tools', async () => {
    const chat = await importSingleChat([
      { id: 'x', chat: createBody('a'), updated_at: 1700001000 },
    ]);
    expect(chat.lines).toEqual([
      'user: <image.png> | <a.docx.txt> | [file: b.pdf] | <c.md> | Add',
      'assistant: (a < b) | add{"a":1} | =2 | Two. <details>Mine</details>',
    ]);
    expect(chat).toMatchObject({ title: 'Sums', updatedAt: '2023-11-14T22:30:00.000Z' });
    expect(getRequestImages(chat.request)).toHaveLength(1);
  });

  test('an older export, without the envelope', async () => {
    const chat = await importSingleChat([createBody('b')]);
    expect(chat.messages[1]).toMatchObject({ status: 'stopped', parts: [{ text: 'Tw' }] });
  });
});

describe('LibreChat', () => {
  const ask = {
    messageId: 'u',
    parentMessageId: '00000000-0000-0000-0000-000000000000',
    isCreatedByUser: true,
    text: 'Look',
    createdAt: '2025-01-01T00:00:00.000Z',
    files: [{ file_id: 'f', filename: 'cat.png', filepath: '/images/cat.png', type: 'image/png' }],
  };
  const content = [
    null,
    { type: 'think', think: 'Hm' },
    { type: 'tool_call', tool_call: { name: 'search', args: 'cats', output: 'Many' } },
    { type: 'text', text: { value: 'A cat.' } },
  ];
  const failed = { messageId: 'e', parentMessageId: 'u', text: 'No key', error: true };
  const answer = { messageId: 'a', parentMessageId: 'u', text: 'Ignored', content };
  const createChat = (more) => ({
    conversationId: 'c',
    title: 'Cats',
    exportAt: '10:00:00',
    ...more,
  });

  test.each([
    ['a tree', { messagesTree: [{ ...ask, children: [failed, answer] }] }],
    ['a tree under messages', { messages: [{ ...ask, children: [failed, answer] }] }],
    ['a flat list', { messages: [ask, failed, answer] }],
  ])('%s', async (_name, messages) => {
    const chat = await importSingleChat(createChat(messages));
    expect(chat.lines).toEqual([
      'user: [image: cat.png] | Look',
      'assistant: (Hm) | search{"input":"cats"} | =Many | A cat.',
    ]);
    expect(chat.messages[1].siblingIds).toHaveLength(2);
  });

  test('a failed reply, in a ZIP with other JSON', async () => {
    const zip = await createZip({
      'a.json': createChat({ messages: [ask, failed] }),
      'b.json': { a: 1 },
    });
    const { messages, skipped } = await importSingleChat(zip);
    expect(messages[1]).toMatchObject({ status: 'failed', failure: { message: 'No key' } });
    expect(skipped).toEqual([]);
  });

  test('a tree that is thousands of messages deep', async () => {
    const createOpening = (_, index) =>
      `{"messageId":"${index}","isCreatedByUser":${index % 2 === 0},"text":"Hi","children":[`;
    const tree = Array.from({ length: 3000 }, createOpening).join('') + ']}'.repeat(3000);
    const { chatIds } = await importAs(
      server.user,
      `{"conversationId":"d","messagesTree":[${tree}]}`,
    );
    expect(await getTranscript(server.user, chatIds[0])).toHaveLength(3000);
  });
});

describe('content beside the text', () => {
  const createNode = (parent, role, content, fields = {}) => ({
    parent,
    message: { author: { role }, content: { content_type: 'text', ...content }, ...fields },
  });

  test('ChatGPT keeps a research report and a Canvas document, and counts the rest', async () => {
    const report = { id: 'r', content: { parts: ['# Tides\ue200cite\ue202turn0\ue201'] } };
    const metadata = { chatgpt_sdk: { widget_state: JSON.stringify({ report_message: report }) } };
    const mapping = {
      a: createNode(null, 'system', { parts: [''] }),
      b: createNode('a', 'system', { parts: ['Be brief.'] }),
      c: createNode('b', 'user', { parts: ['Research tides'] }),
      d: createNode('c', 'assistant', { text: '{}' }, { recipient: 'api_tool.call_tool' }),
      e: createNode('d', 'tool', { parts: ['Started.'] }, { metadata }),
      f: createNode('e', 'tool', { parts: [''] }, { metadata }),
      g: createNode(
        'f',
        'assistant',
        { text: '{"content":"Ebb"}' },
        { recipient: 'canmore.create' },
      ),
      h: createNode('g', 'assistant', { content_type: 'hologram' }),
    };
    const { lines, omitted } = await importSingleChat([{ id: 'x', mapping }]);
    expect(lines).toEqual([
      'user: Research tides',
      'assistant: # Tides | canmore_create{"content":"Ebb"} | =[Done.]',
    ]);
    expect(omitted).toEqual({ hidden_message: 1, tool_step: 1, citation: 1, unknown: 1 });
  });

  test('an older Claude export has artifacts, thinking and the versions of a reply', async () => {
    const tagged =
      'Sure.\n<antThinking>A poem.</antThinking>\n<antArtifact identifier="p" title="Sea">\nWaves\n</antArtifact>\nDone.';
    const { lines, messages } = await importSingleChat([
      createClaudeChat('Old', 'What is <antThinking>?', 'First try.', {
        sender: 'assistant',
        text: tagged,
      }),
    ]);
    expect(lines).toEqual([
      'user: What is <antThinking>?',
      'assistant: Sure. | (A poem.) | artifacts{"title":"Sea","content":"Waves","identifier":"p"} | =[Done.] | Done.',
    ]);
    expect(messages[1].siblingIds).toHaveLength(2);
  });

  test('Open WebUI keeps the reasoning, tool steps and images of `output`', async () => {
    const imageUrl = `data:image/png;base64,${png.toString('base64')}`;
    const output = [
      { type: 'reasoning', summary: [{ text: 'Hm.' }] },
      { type: 'function_call', call_id: 'c', name: 'plot', arguments: '{"x":1}' },
      {
        type: 'function_call_output',
        call_id: 'c',
        output: [{ text: 'ok' }, { image_url: imageUrl }],
      },
      { type: 'open_webui:code_interpreter', code: '1+1', output: { stdout: '2' } },
      { type: 'open_webui:other' },
      { type: 'message', content: [{ text: 'Two.' }] },
    ];
    const messages = {
      a: { role: 'user', content: 'Sum?' },
      b: { parentId: 'a', role: 'assistant', content: 'Two.', output, sources: [{}, {}] },
    };
    const { lines, omitted } = await importSingleChat([
      { id: 'x', chat: { history: { messages } } },
    ]);
    expect(lines[1]).toBe(
      'assistant: (Hm.) | plot{"x":1} | =ok | <image.png> | code_interpreter{"code":"1+1"} | ={"stdout":"2"} | Two.',
    );
    expect(omitted).toEqual({ citation: 2, unknown: 1 });
  });

  test('LibreChat keeps steers as user messages, and the attachments of tools', async () => {
    const content = [
      { type: 'text', text: 'In miles' },
      { type: 'steer', steer: 'Use km', quotes: ['miles'] },
      { type: 'text', text: '5 km.' },
    ];
    const attachments = [{ filename: 'map.png', type: 'image/png' }, { type: 'web_search' }];
    const { lines, omitted, filesAsNotes } = await importSingleChat({
      conversationId: 'x',
      messages: [
        { messageId: 'a', isCreatedByUser: true, text: 'How far?' },
        { messageId: 'b', parentMessageId: 'a', content, attachments },
        { messageId: 'c', parentMessageId: 'b', isCreatedByUser: true, text: 'Thanks' },
      ],
    });
    expect(lines).toEqual([
      'user: How far?',
      'assistant: In miles',
      'user: > miles | Use km',
      'assistant: 5 km. | [image: map.png]',
      'user: Thanks',
    ]);
    expect([omitted, filesAsNotes]).toEqual([{ citation: 1 }, { missing: 1 }]);
  });
});
