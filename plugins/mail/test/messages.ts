import { CFB } from '@e965/xlsx';

/** Creates a mail with a plain `text` body. `attachments` is an object from name to content. */
export const createMail = (subject, text, attachments = {}) =>
  Buffer.from(
    [
      'From: ann@example.com',
      `Subject: ${subject}`,
      'MIME-Version: 1.0',
      'Content-Type: multipart/mixed; boundary=part',
      '',
      '--part',
      'Content-Type: text/plain; charset=utf-8',
      '',
      text,
      ...Object.entries(attachments).flatMap(([name, content]) => [
        '--part',
        `Content-Type: ${name.endsWith('.eml') ? 'message/rfc822' : 'application/octet-stream'}`,
        `Content-Disposition: attachment; filename="${name}"`,
        'Content-Transfer-Encoding: base64',
        '',
        Buffer.from(content).toString('base64'),
      ]),
      '--part--',
      '',
    ].join('\r\n'),
  );

/** Creates an Outlook message from streams by MAPI tag. A string is stored as UTF-16. */
export function createOutlookMessage(
  properties,
  attachments = {},
  propertyStream = Buffer.alloc(32),
) {
  const container = CFB.utils.cfb_new();
  function addStreams(directory, streams) {
    for (const [tag, value] of Object.entries(streams)) {
      const bytes = typeof value === 'string' ? Buffer.from(value, 'utf16le') : value;
      CFB.utils.cfb_add(container, `${directory}/__substg1.0_${tag}`, bytes);
    }
  }
  addStreams('', properties);
  CFB.utils.cfb_add(container, '/__properties_version1.0', propertyStream);
  for (const [index, [name, content]] of Object.entries(attachments).entries())
    addStreams(`/__attach_version1.0_#0000000${index}`, {
      '3707001F': name,
      37010102: Buffer.from(content),
    });
  return CFB.write(container, { type: 'buffer' });
}
