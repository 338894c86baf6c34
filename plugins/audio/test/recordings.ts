const sampleRate = 8000;

/** Creates `seconds` of silence as 8-bit mono PCM. */
export function createWav(seconds) {
  const encodeUint32 = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const dataBytes = seconds * sampleRate;
  return Buffer.concat([
    Buffer.from('RIFF'),
    encodeUint32(36 + dataBytes),
    Buffer.from('WAVEfmt '),
    encodeUint32(16, 0x10001, sampleRate, sampleRate, 0x80001),
    Buffer.from('data'),
    encodeUint32(dataBytes),
    Buffer.alloc(dataBytes, 128),
  ]);
}
