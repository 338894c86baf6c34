import { expect, test } from 'vitest';
import { startSatchelForFile } from '../../test/satchel.ts';
import { getRefusalReason } from '../../test/user.ts';

const server = startSatchelForFile();

async function uploadForEdit(chatId, replaces, content) {
  const body = new FormData();
  body.append('file', new Blob([content]), 'edit.txt');
  return (
    await server.user.http(`/api/chat/${chatId}/attachments?replaces=${replaces}`, {
      method: 'POST',
      body,
    })
  ).json();
}

test('a draft keeps its text, model, file order and options, and a send clears it', async () => {
  const chat = await server.user.createChat();
  const { saveDraft } = server.user.trpc.chats;
  const [a, b, removed] = [
    await chat.upload('a.txt', 'a'),
    await chat.upload('b.txt', 'b'),
    await chat.upload('c.txt', 'c'),
  ];
  const files = [{ id: b, whole: true }, { id: removed }, { id: a }];
  await saveDraft.mutate({ chatId: chat.id, text: 'Dear', model: 'mock/blind', files });
  await saveDraft.mutate({ chatId: chat.id, text: 'Dear model' });
  await chat.remove(removed);
  const unsaved = await chat.upload('d.txt', 'd');

  expect(await chat.get()).toMatchObject({
    draft: 'Dear model',
    drafts: [
      {
        replaces: null,
        text: 'Dear model',
        model: 'mock/blind',
        files: [{ id: b, whole: true }, { id: a, whole: false }, { id: unsaved }],
      },
    ],
  });
  await chat.sendAndWait({ attachmentIds: [a, unsaved] });
  expect((await chat.get()).drafts).toMatchObject([
    { text: '', model: 'mock/blind', files: [{ id: b, whole: true }] },
  ]);
  await chat.sendAndWait({ attachmentIds: [b] });
  expect((await chat.get()).drafts).toEqual([{ replaces: null, text: '', model: null, files: [] }]);
});

test('an edit is a draft of its own, until it is sent or discarded', async () => {
  const chat = await server.user.createChat();
  const { saveDraft, discardEdit } = server.user.trpc.chats;
  const sentId = await chat.upload('sent.txt', 'sent');
  const { messageId: replaces } = await chat.sendAndWait({
    text: 'Original.',
    attachmentIds: [sentId],
  });
  await saveDraft.mutate({ chatId: chat.id, text: 'Unrelated.' });
  const main = { replaces: null, text: 'Unrelated.', model: null, files: [] };
  const { id } = await uploadForEdit(chat.id, replaces, 'for the edit');
  expect((await chat.get()).drafts).toMatchObject([
    main,
    { replaces, text: 'Original.', files: [{ id: sentId }, { id }] },
  ]);

  await discardEdit.mutate({ chatId: chat.id, replaces });
  expect(await chat.get()).toMatchObject({ drafts: [main], attachments: [{ id: sentId }] });
  await saveDraft.mutate({ chatId: chat.id, replaces, text: 'Edited.' });
  await chat.sendAndWait({ text: 'Edited.', replaces });
  expect((await chat.get()).drafts).toEqual([main]);
});

test("an edit cannot name another chat's message", async () => {
  const [own, other] = [await server.user.createChat(), await (await server.signUp()).createChat()];
  const { messageId } = await other.sendAndWait('Private.');
  for (const replaces of [messageId, other.id]) {
    expect(
      await getRefusalReason(
        server.user.trpc.chats.saveDraft.mutate({ chatId: own.id, replaces, text: '' }),
      ),
    ).toBe('not_found');
    expect((await uploadForEdit(own.id, replaces, 'text')).error.reason).toBe('not_found');
  }
});
