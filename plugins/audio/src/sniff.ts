import type { Sample } from '@satchel/plugin';

const boxHeaderBytes = 16;
const maxTopLevelBoxes = 32;
const maxMovieBoxBytes = 4 * 2 ** 20;

const toLatin1 = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');

/** WebM has one signature for audio and video, so the codec ids of its tracks decide. */
export function isAudioWebm({ signature, head }: Sample) {
  if (signature !== 'video/webm') return false;
  const start = toLatin1(head.subarray(0, 8192));
  return /A_(OPUS|VORBIS)/.test(start) && !/V_(VP|AV1|MPEG)/.test(start);
}

/** Android's recorders write the brands of video, so the handlers of the tracks decide. */
export async function isAudioMp4(sample: Sample) {
  const { signature = '' } = sample;
  if (/^audio\/(x-m4a|mp4)$/.test(signature)) return true;
  if (!/^video\/(mp4|3gpp)$/.test(signature)) return false;
  const movie = toLatin1(await readMovieBox(sample));
  return /hdlr.{8}soun/s.test(movie) && !/hdlr.{8}vide/s.test(movie);
}

async function readMovieBox(sample: Sample) {
  for (let [index, offset] = [0, 0]; index < maxTopLevelBoxes; index++) {
    const header = Buffer.from(await sample.read(offset, boxHeaderBytes));
    if (header.length < boxHeaderBytes) break;
    const shortSize = header.readUInt32BE(0);
    const size = shortSize === 1 ? Number(header.readBigUInt64BE(8)) : shortSize;
    if (header.toString('latin1', 4, 8) === 'moov')
      return sample.read(offset, Math.min(size, maxMovieBoxBytes));
    offset += size;
  }
  return new Uint8Array();
}
