// test/format-v1 contains the rows, blobs and export written by the first release, and its expected
// output.
import { PGlite } from '@electric-sql/pglite';
import { createDiskAttachmentStorage } from '@satchel/storage/disk';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createTempPostgres, migrationsDirectory, postgresUrl } from '../test/database.ts';
import { createLogText, createTempPath } from '../test/samples.ts';
import { startSatchelForTest } from '../test/satchel.ts';
import { getTranscript, importAs } from '../test/transfer.ts';
import { createCaller, postJson } from '../test/user.ts';
import { inspectStorage, openDatabase } from './index.ts';

const getFixturePath = (name) => join(import.meta.dirname, '../test/format-v1', name);
const expected = JSON.parse(readFileSync(getFixturePath('expected.json'), 'utf8'));
const [firstMigration] = readMigrationFiles({ migrationsFolder: migrationsDirectory });
const script = `${firstMigration.sql.join('')};
  ${readFileSync(getFixturePath('rows.sql'), 'utf8')}
  create schema drizzle;
  create table drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint);
  insert into drizzle.__drizzle_migrations (hash, created_at) values ('${firstMigration.hash}', ${firstMigration.folderMillis});`;

const createVersion1Database = {
  async PGlite() {
    const directory = createTempPath();
    const client = await PGlite.create(directory);
    await client.exec(script).finally(() => client.close());
    return { directory };
  },
  async PostgreSQL() {
    const { url, drop } = await createTempPostgres();
    onTestFinished(drop);
    const client = postgres(url, { max: 1 });
    await client.unsafe(script).finally(() => client.end());
    return { url, directory: '' };
  },
};

/** Kills a process after the last statement of the migration, before it commits. */
async function killDuringMigration(location) {
  const directory = createTempPath();
  cpSync(migrationsDirectory, directory, { recursive: true });
  const path = join(directory, '0001_file_model.sql');
  writeFileSync(
    path,
    `${readFileSync(path)}--> statement-breakpoint\nselect 'the last statement';`,
  );
  const [moduleName, functionName] = location.url
    ? ['./db/postgres.ts', 'openPostgresDatabase']
    : ['./db/embedded/open.ts', 'openEmbeddedDatabase'];
  const program = `
    import { PgDialect } from '${import.meta.resolve('drizzle-orm/pg-core')}';
    import { ${functionName} } from '${new URL(moduleName, import.meta.url)}';
    const { sqlToQuery } = PgDialect.prototype;
    PgDialect.prototype.sqlToQuery = function (...args) {
      const query = sqlToQuery.apply(this, args);
      if (query.sql.includes('the last statement')) process.kill(process.pid, 'SIGKILL');
      return query;
    };
    await ${functionName}(...process.argv.slice(1));`;
  const args = [
    '--input-type=module',
    '--eval',
    program,
    location.url ?? location.directory,
    directory,
  ];
  expect(await once(spawn(process.execPath, args), 'exit')).toEqual([null, 'SIGKILL']);
}

describe.each(['PGlite', 'PostgreSQL'])('format version 1 on %s', (driver) => {
  test.skipIf(driver === 'PostgreSQL' && !postgresUrl)(
    'opens whole, after a killed migration',
    async () => {
      const location = await createVersion1Database[driver]();
      await killDuringMigration(location);
      const db = await openDatabase(location);
      onTestFinished(db.close);
      const directory = createTempPath();
      cpSync(getFixturePath('files'), directory, { recursive: true });
      const storage = createDiskAttachmentStorage({ directory });
      const server = await startSatchelForTest({ db, storage, origin: 'http://chat.test' });
      const [owner, member] = [expected.owner, expected.member].map(({ headers }) =>
        createCaller(server, headers),
      );

      // Verifies accounts, sessions, API keys and provider keys.
      const { email, password } = expected.member;
      const signIn = await postJson(
        `${server.url}/api/auth/sign-in/email`,
        { email, password },
        { origin: server.origin },
      );
      expect(signIn.status).toBe(200);
      const service = createCaller(server, { authorization: `Bearer ${expected.apiKey}` });
      expect((await service.trpc.account.status.query()).person).toMatchObject({
        email,
        instructions: 'Answer briefly.',
      });
      const { connections } = await owner.trpc.models.settings.query();
      const saved = connections.find(({ id }) => id === 'saved');
      expect([saved.hasKey, saved.problem]).toEqual([true, undefined]);

      // Verifies messages, the draft, and each file's bytes and extracted text.
      const chat = member.openChat(expected.chat.id);
      const { attachments, ...rest } = expected.chat;
      const shown = await chat.get();
      expect(shown).toMatchObject(rest);
      expect(shown.drafts[0].files.map(({ id }) => id)).toEqual(
        attachments.filter(({ state }) => state !== 'sent').map(({ id }) => id),
      );
      expect(shown.attachments).toMatchObject(
        attachments.map((file) =>
          file.state === 'expired' ? { id: file.id, name: file.name, state: 'expired' } : file,
        ),
      );
      for (const [attachmentId, { sha256, sections }] of Object.entries(expected.files)) {
        expect(hash('sha256', await (await chat.download(attachmentId)).bytes())).toBe(sha256);
        expect(
          (await member.trpc.attachments.sections.query({ chatId: chat.id, attachmentId }))
            .sections,
        ).toEqual(sections);
      }
      expect(await member.trpc.attachments.usage.query()).toEqual(expected.usage);

      // The prompt of the old messages is unchanged, images included.
      const { request } = await chat.sendAndWait('And now?');
      const hashUrls = (key, value) => (key === 'url' ? hash('sha256', value) : value);
      const prefix = request.messages.slice(1, 1 + expected.requestMessages.length);
      expect(JSON.parse(JSON.stringify(prefix, hashUrls))).toEqual(expected.requestMessages);
      await member.trpc.chats.selectBranch.mutate({
        chatId: chat.id,
        messageId: expected.firstMessageId,
      });
      expect(await getTranscript(member, chat.id)).toEqual([
        'user: <notes.txt> | First version.',
        'assistant: First reply.',
      ]);

      // One extraction was in progress, and one had failed on a wrong data directory.
      const { chatId, files } = expected.unfinished;
      for (const { id: attachmentId, lineCount } of files) {
        await expect
          .poll(() => owner.openChat(chatId).getAttachment(attachmentId))
          .toMatchObject({ complete: true, failure: null });
        const { sections } = await owner.trpc.attachments.sections.query({ chatId, attachmentId });
        expect(sections.map(({ text }) => text).join('')).toBe(createLogText(lineCount));
      }

      // A pre-upgrade file is reused, and its blobs are deleted with its last attachment.
      const keyCount = (await server.listStoredKeys()).length;
      await chat.upload('again.txt', 'Not sent yet.');
      expect(await server.listStoredKeys()).toHaveLength(keyCount);
      expect(await inspectStorage({ db, storage })).toEqual({
        orphans: [],
        inheritedCount: 0,
        pendingDeletionCount: 0,
      });
      await chat.delete();
      expect((await server.listStoredKeys()).map((key) => key.chatId)).toEqual([chatId, chatId]);
    },
  );
});

test('a version 1 export imports whole', async () => {
  const user = await (await startSatchelForTest()).signUp();
  const result = await importAs(user, readFileSync(getFixturePath('export.zip')));
  expect([result.skipped, result.files, result.filesAsNotes]).toEqual([[], 4, {}]);
  const { messages } = await user.openChat(result.chatIds[0]).get();
  const summarizeMessage = ({ role, parts, siblingIds }) => [
    role,
    siblingIds.length,
    parts.map(({ type, name }) => [type, name]),
  ];
  expect(messages.map(summarizeMessage)).toEqual(expected.chat.messages.map(summarizeMessage));
});
