import type { AttachmentView } from '@satchel/server';
import { createFormatters } from '../formats.ts';

type Unit = AttachmentView['unit'];

const { bytes, compact, count, list, number } = createFormatters('en');
const formatNames = (names: string[]) => list(names.map((name) => `“${name}”`));
const sections = (total: number, unit: Unit) => count(total, { one: unit, other: `${unit}s` });

export const files = {
  size: bytes,
  sections,
  tokens: (total: number) => `${compact(total)} ${total === 1 ? 'token' : 'tokens'}`,
  entries: (total: number) => count(total, { one: 'file', other: 'files' }),
  transcribing: 'Transcribing…',
  queued: 'Waiting…',
  uploading: (percent: number) => `Uploading ${percent}%`,
  reading: 'Reading…',
  readSoFar: (read: number, total: number) => `Reading ${number(read)} of ${number(total)}`,
  scannedPagesLeft: (total: number) => `Scanned pages left: ${number(total)}`,
  readAgain: 'Read again',
  readFileAgain: (name: string) => `Read ${name} again`,
  readAgainAs: 'Read again as',
  outdated: 'This kind of file is now read better. A new reading applies from the next message.',
  pluginMissing: (pluginId: string) =>
    `The plugin “${pluginId}”, which read this file, is not installed.`,
  expired: 'Expired',
  uploadAgain: 'Upload again',
  missing: 'This file is missing',
  attached: (name: string) => `${name} is attached`,
  open: (name: string) => `Open ${name}`,
  download: (name: string) => `Download ${name}`,
  downloadAs: (format: string) => `Download as ${format}`,
  remove: (name: string) => `Remove ${name}`,
  cancel: (name: string) => `Cancel the upload of ${name}`,
  retry: (name: string) => `Retry ${name}`,
  copyOf: (originalSize: number) => `Copy (original: ${bytes(originalSize)})`,
  downloadCopy: (name: string) => `Download the copy of ${name}`,
  originalNotStored: (originalSize: number) =>
    `This is a copy with no metadata, and may be scaled down. The original (${bytes(originalSize)}) is not stored.`,
};

export const composer = {
  message: 'Message',
  placeholder: 'Ask anything',
  placeholderWithFiles: 'Ask anything, or drop a file',
  attach: 'Attach files',
  attachDirectory: 'Attach a folder',
  recordingsGoTo: (model: string) => `Recordings are sent to ${model} to be transcribed.`,
  attachments: 'Attached files',
  drop: 'Drop files to attach them',
  send: 'Send',
  stop: 'Stop',
  commands: 'Commands',
  pastedName: 'Pasted text.txt',
  pastedAsFile: 'The long paste became a file.',
  undoPaste: 'Paste as text',
  waitingForUploads: 'Your message will be sent when the uploads end.',
  waitingForReading: 'A file is still being read. Your message will be sent when that is done.',
  filesFailed: 'A file is not attached, so nothing was sent.',
  discardEditQuestion: 'Discard this edit?',
  discardEditWarning: 'Your changes, and any files that you added, will be deleted.',
  discardEdit: 'Discard',
  sendNow: 'Send now',
  sendWhole: 'Send it whole',
  waitingForReply: 'Your message will be sent when this reply ends.',
  sendWithoutFailed: (total: number): string =>
    total > 1 ? 'Send without them' : 'Send without it',
  duplicate: (name: string, original: string) =>
    name === original
      ? `“${name}” is attached twice.`
      : `“${name}” is the same file as “${original}”.`,
  removeDuplicate: 'Remove the copy',
  fileCount: (total: number) => count(total, { one: 'file', other: 'files' }),
  willSendWhole: (name: string) => `“${name}” is requested whole.`,
  undo: 'Undo',
};

export const warnings = {
  cannotSee: (names: string[]) =>
    `This model cannot see images, so it will not see ${formatNames(names)}.`,
  tooManyPictures: (names: string[]) =>
    `This model takes fewer pictures, so it will not see all of ${formatNames(names)}.`,
  evicts: (names: string[]) => `To make room, the model will no longer see ${formatNames(names)}.`,
  cut: (name: string, shown: number, total: number, unit: Unit) =>
    shown < total
      ? `“${name}” is long: the prompt holds ${number(shown)} of its ${sections(total, unit)}.`
      : `“${name}” is long: the prompt holds only its beginning.`,
  skippedEntries: (name: string, paths: string[], otherCount: number) =>
    `Skipped in “${name}”: ${paths.join(', ')}${otherCount ? ` and ${number(otherCount)} more` : ''}.`,
  transcribed: (name: string, model: string) => `“${name}” is sent to ${model} to be transcribed.`,
  restByTools: 'The model can search and read the rest.',
  restUnseen: 'Of the rest, this model gets only the passages that match each message.',
  unread: (name: string, runs: string, unit: Unit) =>
    `In “${name}”, these ${unit}s could not be read in full: ${runs}.`,
  readingFailed: (name: string, why: string) => `Reading “${name}” stopped early. ${why}`,
  viewer: (names: string[], viewer: string) =>
    `This model cannot see images. To look at ${formatNames(names)}, it asks ${viewer}, which then gets the image.`,
  willSummarise: 'To make room for this message, earlier ones will be summarised.',
  unchecked: 'What the model will get could not be checked. Trying again…',
};

export const panel = {
  preview: 'Preview',
  modelView: 'What the model sees',
  entries: 'Files inside',
  backToEntries: 'Back to the list of files',
  notRead: 'Not read',
  emptyEntry: 'This file has no text of its own.',
  moreEntries: 'Show more',
  inPrompt: 'In the prompt',
  leftToTools: 'Left to tools',
  leftOut: 'Left out',
  nothing: 'Nothing',
  exactly: (model: string) => `This is exactly what ${model} gets of this file.`,
  summarised: 'This message has been summarised, so the model gets only the file’s name.',
  earlier: 'Show what comes before',
  remainder: 'The rest of the text',
  previewFailed: 'This file cannot be shown here. Download it to open it.',
  compare: 'Compare',
  olderVersion: 'Older version',
  newerVersion: 'Newer version',
  swapVersions: 'Swap the versions',
  chooseFile: 'Choose a file',
};

/** Labels for the plugins' previews. */
export const preview = {
  contents: 'Contents',
  page: 'Page',
  pageOf: (total: number) => `of ${number(total)}`,
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  enlarge: 'Enlarge',
  close: 'Close',
  original: 'Original',
  stored: 'Stored',
  pages: 'Pages',
  frames: 'Frames',
  tiles: 'Tiles',
  sheets: 'Sheets',
  find: 'Find',
  rowNumber: 'Row number',
  rowCount: (total: number) => count(total, { one: 'row', other: 'rows' }),
  queryResult: 'Query result',
  previousMatch: 'Previous match',
  nextMatch: 'Next match',
  matchOf: (index: number, total: number) =>
    total ? `${number(index)} of ${number(total)}` : 'No matches',
  locatingText: 'Locating the text on the scanned page…',
  showMore: 'Show more',
  changeCount: (total: number) =>
    total ? count(total, { one: 'change', other: 'changes' }) : 'The files have the same words.',
  pageMargins: 'Page headers and footers',
  comparisonCaveats: {
    incomplete: (name: string) =>
      `“${name}” has not been read to its end, so its missing text shows as a change.`,
    unread: (name: string) => `The unreadable parts of “${name}” are not compared.`,
    images: (name: string) => `The pictures in “${name}” are not compared.`,
    tracked_changes: (name: string) => `“${name}” is compared with its tracked changes accepted.`,
  },
};

export const omitted = {
  title: (names: string[]) => `The model did not get all of ${formatNames(names)}`,
  unfinished: (name: string) => `“${name}” was sent before all of it had been read.`,
  no_vision: (name: string) => `This model cannot see images, so it did not see “${name}”.`,
  images_dropped: (name: string) => `The request left out images of “${name}”.`,
  summarised: (name: string) => `“${name}” is not in the prompt: a summary replaces its message.`,
};
