const controlPictures = 0x2400;

/**
 * Replaces control characters with visible symbols (ESC becomes ␛). It works per character, so an
 * escape sequence that is split across stream chunks is also neutralized.
 */
export const sanitizeText = (text: string) =>
  text
    .replaceAll('\r', '')
    .replace(/[^\P{Cc}\n\t]|[\u202d\u202e]/gu, (character) =>
      character < ' ' ? String.fromCharCode(controlPictures + character.charCodeAt(0)) : '\ufffd',
    );

/**
 * Sanitizes `text` and removes its line breaks, so that a name or title cannot forge an output
 * line.
 */
export const sanitizeLine = (text: string) => sanitizeText(text).replace(/[\n\t]+/g, ' ');

/** Writes sanitized `text` to stdout, which is reserved for a command's result. */
export const writeStdout = (text: string) => void process.stdout.write(sanitizeText(text));

export const writeStderr = (text: string) => void process.stderr.write(`${sanitizeText(text)}\n`);

/**
 * Prints `value` as JSON. Escapes C1 controls and bidi overrides, since `JSON.stringify` escapes
 * only C0 controls.
 */
export function printJson(value: unknown) {
  const escapeCharacter = (character: string) =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeStdout(
    `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u202d\u202e]/g, escapeCharacter)}\n`,
  );
}
