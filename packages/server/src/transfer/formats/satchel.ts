import { Refusal } from '@satchel/plugin';
import { z } from 'zod';
import type { Entry } from '../import/archive.ts';
import type { ImportedChat, ImportedFile, ImportedPart } from '../imported-chat.ts';
import { parseRecord, type Format } from './format.ts';
import {
  latestVersion,
  satchelChat,
  satchelProject,
  type SatchelChat,
  type SatchelProject,
} from './satchel-schema.ts';

type OpenFile = (path: string) => ImportedFile['bytes'];

const maxNotes = 20;

export function createSatchelFormat(entries: Entry[]): Format {
  // Extracting and recompressing the archive on macOS may convert names to Unicode NFD.
  const byName = new Map(entries.map((entry) => [entry.name.normalize(), entry]));

  return {
    matchesRecord: ({ format }) => format === 'satchel-chat' || format === 'satchel-project',

    read(record, source) {
      const { format, version } = parseRecord(
        z.object({ format: z.string(), version: z.int() }),
        record,
      );
      if (version > latestVersion) {
        throw new Refusal(
          'unsupported_type',
          `It was exported by a later Satchel, in format version ${version}. Update this server.`,
        );
      }
      const directory = source.name.slice(0, source.name.lastIndexOf('/') + 1);
      const openFile: OpenFile = (path) => byName.get((directory + path).normalize())?.read;
      return format === 'satchel-project'
        ? toImportedProject(parseRecord(satchelProject, record), openFile)
        : toImportedChat(parseRecord(satchelChat, record), openFile);
    },
  };
}

const toImportedFiles = (files: SatchelChat['files'], openFile: OpenFile) =>
  files.map(({ path, notes, ...file }) => ({
    ...file,
    notes: notes.slice(0, maxNotes).map((note) => note.slice(0, 1000)),
    createdAt: new Date(file.createdAt),
    bytes: path ? openFile(path) : undefined,
  }));

const toImportedProject = (project: SatchelProject, openFile: OpenFile): ImportedChat => ({
  id: project.id,
  title: project.name,
  project: { instructions: project.instructions },
  createdAt: new Date(project.createdAt),
  files: toImportedFiles(project.files, openFile),
  messages: [],
});

export function toImportedChat(chat: SatchelChat, openFile: OpenFile): ImportedChat {
  const files = toImportedFiles(chat.files, openFile);
  const byId = new Map(files.map((file) => [file.id, file]));
  return {
    ...chat,
    createdAt: new Date(chat.createdAt),
    updatedAt: new Date(chat.updatedAt),
    files: files.filter(({ unsent }) => !unsent),
    drafts: chat.drafts?.map((draft) => ({
      ...draft,
      files: draft.files.map(({ id, whole }) => ({ file: byId.get(id) ?? {}, whole })),
    })),
    messages: chat.messages.map((message) => ({
      ...message,
      createdAt: new Date(message.createdAt),
      parts: message.parts.map((part): ImportedPart =>
        part.type === 'attachment'
          ? { type: 'file', file: byId.get(part.id) ?? { id: part.id }, whole: part.whole }
          : part,
      ),
    })),
  };
}
