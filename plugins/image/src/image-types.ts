import type { AcceptedType, DeclinedType, Sample } from '@satchel/plugin';

const matchSignatures =
  (...signatures: string[]) =>
  ({ signature = '', text }: Sample) =>
    text === undefined && signatures.includes(signature);

/** Matches an XML prolog: processing instructions, comments and a doctype. */
const prolog = /\s*(?:<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^>[]*(?:\[[^]*?\]\s*)?>)/gy;

const isSvg = ({ text = '' }: Sample) => /^\s*<(?:\w+:)?svg[\s>]/.test(text.replace(prolog, ''));

export const imageTypes: AcceptedType[] = [
  {
    mediaType: 'image/jpeg',
    label: 'JPEG',
    extensions: ['jpg', 'jpeg', 'jfif', 'jpe'],
    inline: true,
  },
  {
    mediaType: 'image/png',
    label: 'PNG',
    extensions: ['png', 'apng'],
    inline: true,
    sniff: matchSignatures('image/apng'),
  },
  { mediaType: 'image/webp', label: 'WebP', extensions: ['webp'], inline: true },
  { mediaType: 'image/gif', label: 'GIF', extensions: ['gif'], inline: true },
  { mediaType: 'image/avif', label: 'AVIF', extensions: ['avif'], inline: true },
  { mediaType: 'image/bmp', label: 'BMP', extensions: ['bmp', 'dib'], inline: true },
  {
    mediaType: 'image/heic',
    label: 'HEIC',
    extensions: ['heic', 'heif', 'hif'],
    sniff: matchSignatures('image/heif', 'image/heic-sequence', 'image/heif-sequence'),
  },
  { mediaType: 'image/tiff', label: 'TIFF', extensions: ['tiff', 'tif'] },
  { mediaType: 'image/svg+xml', label: 'SVG', extensions: ['svg'], sniff: isSvg },
];

export const declinedTypes: DeclinedType[] = [
  {
    mediaTypes: [
      'image/x-adobe-dng',
      'image/x-canon-cr2',
      'image/x-canon-cr3',
      'image/x-fujifilm-raf',
      'image/x-nikon-nef',
      'image/x-olympus-orf',
      'image/x-panasonic-rw2',
      'image/x-sony-arw',
    ],
    advice: "Camera raw files can't be read; export the photo as JPEG.",
  },
  {
    mediaTypes: ['image/vnd.adobe.photoshop', 'image/x-xcf'],
    advice: "Photoshop and GIMP files can't be read; export the image as PNG or JPEG.",
  },
  {
    mediaTypes: ['image/jxl', 'image/jp2', 'image/jpx', 'image/j2c', 'image/vnd.ms-photo'],
    advice: "JPEG XL, JPEG XR and JPEG 2000 images can't be read; save a copy as PNG or JPEG.",
  },
  {
    mediaTypes: ['image/x-icon', 'image/icns'],
    advice: "Icon files can't be read; save the icon as PNG.",
  },
];
