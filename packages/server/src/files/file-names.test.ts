import { expect, test } from 'vitest';
import { sanitizeFileName, getDownloadName } from './file-names.ts';

test.each([
  ['C:\\Users\\me\\report.pdf', 'report.pdf'],
  ['../../etc/passwd', 'passwd'],
  ['invoice\u202Efdp.exe', 'invoicefdp.exe'],
  ['a\u0000b\r\nc\u001b.txt', 'abc.txt'],
  ['CON.txt', '_CON.txt'],
  ['lpt1', '_lpt1'],
  ['console.txt', 'console.txt'],
  ['notes.txt. . ', 'notes.txt'],
  ['..', 'file'],
  ['.env', '.env'],
  ['e\u0301té 报告 می\u200cخواهم 👩‍💻.md', 'été 报告 می\u200cخواهم 👩‍💻.md'],
  [`${'🧾'.repeat(300)}.xlsx`, `${'🧾'.repeat(250)}.xlsx`],
])('%j becomes %j', (given, clean) => {
  expect(sanitizeFileName(given, 255)).toBe(clean);
});

const types = [
  { mediaType: 'image/jpeg', extensions: ['jpg', 'jpeg'] },
  { mediaType: 'image/heic', extensions: ['heic'] },
  { mediaType: 'text/plain', extensions: ['txt'] },
  { mediaType: 'text/csv', extensions: ['csv'], text: true },
];

test.each([
  ['IMG.HEIC', 0, 'IMG.jpg'],
  ['photo.JPEG', 0, 'photo.JPEG'],
  ['Shot 10.15', 0, 'Shot 10.15.jpg'],
  ['Dockerfile', 2, 'Dockerfile'],
  ['main.zig', 2, 'main.zig'],
  ['words.jpg', 2, 'words.txt'],
])('%j downloads under an extension that fits its bytes', (name, type, saved) => {
  expect(getDownloadName(name, types[type], types)).toBe(saved);
});
