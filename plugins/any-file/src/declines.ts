import type { DeclinedType } from '@satchel/plugin';

const listApplicationTypes = (names: string) =>
  names.split(/\s+/).map((name) => `application/${name}`);
const listImageTypes = (names: string) => names.split(/\s+/).map((name) => `image/${name}`);

const formatSignature = (head: Uint8Array) => Buffer.from(head.subarray(0, 4)).toString('hex');

/** Commonly attached media types that no built-in plugin extracts. */
export const declines: DeclinedType[] = [
  {
    mediaTypes: listApplicationTypes(`x-bzip2 x-xz zstd x-lz4 lzip x-compress x-7z-compressed
      x-rar-compressed vnd.ms-cab-compressed x-iso9660-image`),
    advice: "This kind of archive can't be read; pack the files as ZIP or tar.gz.",
  },
  {
    mediaTypes: ['audio/*', 'application/ogg'],
    advice: "This kind of audio can't be read; convert it to MP3, or attach a transcript.",
  },
  {
    mediaTypes: ['video/*', ...listApplicationTypes('vnd.ms-asf mxf vnd.rn-realmedia')],
    advice: "Video can't be read; attach screenshots, subtitles or a transcript.",
  },
  {
    mediaTypes:
      listApplicationTypes(`x-msdownload x-elf x-mach-binary wasm java-vm java-archive x-deb x-rpm
      x-apple-diskimage vnd.android.package-archive`),
    advice: "Programs and installers can't be read; attach the source code or a log.",
  },
  {
    mediaTypes: listApplicationTypes('x-msword-2'),
    advice:
      "Word 1 and Word 2 documents can't be read; open it in LibreOffice and save it as DOCX.",
    sniff: ({ head, text }) =>
      text === undefined && /^(9b|db)a52[1d]00/.test(formatSignature(head)),
  },
  {
    mediaTypes: listApplicationTypes('vnd.wordperfect'),
    advice: "WordPerfect documents can't be read; save it as DOCX or PDF.",
    sniff: ({ head }) => formatSignature(head) === 'ff575043',
  },
  {
    mediaTypes: listApplicationTypes('x-cfb'),
    advice: "This kind of Microsoft file can't be read; export it as PDF.",
  },
  {
    mediaTypes: listApplicationTypes('vnd.ms-outlook'),
    advice: "Outlook mailboxes can't be read; save the messages that matter as .msg or .eml.",
  },
  {
    mediaTypes: listApplicationTypes('x-mobipocket-ebook vnd.ms-htmlhelp'),
    advice: "Kindle books and help files can't be read; convert it to EPUB or PDF.",
  },
  {
    mediaTypes:
      listImageTypes(`x-adobe-dng x-canon-cr2 x-canon-cr3 x-nikon-nef x-sony-arw x-olympus-orf
      x-panasonic-rw2 x-fujifilm-raf`),
    advice: "Camera raw files can't be read; export it as JPEG.",
  },
  {
    mediaTypes: [
      ...listImageTypes('vnd.adobe.photoshop x-xcf vnd.dwg'),
      ...listApplicationTypes(`postscript eps x-indesign vnd.visio vnd.oasis.opendocument.graphics x-blender
        vnd.sketchup.skp`),
      'model/*',
    ],
    advice: "Design files, drawings and 3D models can't be read; export it as PDF or PNG.",
  },
  {
    mediaTypes: [...listImageTypes('jxl jp2 jpx vnd.ms-photo x-icon icns'), 'application/dicom'],
    advice: "This kind of image can't be read; export it as PNG or JPEG.",
  },
  {
    mediaTypes: listApplicationTypes('x-sqlite3 vnd.apache.arrow.file avro x-spss-sav'),
    advice: "Databases and binary data sets can't be read; export the tables as CSV.",
  },
  {
    mediaTypes: listApplicationTypes('vnd.tcpdump.pcap'),
    advice: "Packet captures can't be read; export it as text or JSON.",
  },
  {
    mediaTypes: listApplicationTypes('pgp-encrypted'),
    advice: "Encrypted files can't be read; decrypt it first.",
  },
  {
    mediaTypes: listApplicationTypes('x-ms-shortcut x-ft-apple.alias'),
    advice: 'This is only a shortcut; attach the file that it points to.',
  },
  { mediaTypes: ['font/*'], advice: "Fonts can't be read; attach a screenshot of text set in it." },
];
