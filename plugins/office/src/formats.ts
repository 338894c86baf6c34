const ooxml = 'application/vnd.openxmlformats-officedocument';
const openDocument = 'application/vnd.oasis.opendocument';

/** `variants` are the extensions of templates, slide shows and files with macros. */
export const formats = [
  {
    id: 'docx',
    mediaType: `${ooxml}.wordprocessingml.document`,
    variants: ['docm', 'dotx', 'dotm'],
  },
  {
    id: 'xlsx',
    mediaType: `${ooxml}.spreadsheetml.sheet`,
    variants: ['xlsm', 'xlsb', 'xltx', 'xltm'],
  },
  {
    id: 'pptx',
    mediaType: `${ooxml}.presentationml.presentation`,
    variants: ['pptm', 'ppsx', 'ppsm', 'potx', 'potm'],
  },
  { id: 'doc', mediaType: 'application/msword', variants: ['dot'] },
  { id: 'xls', mediaType: 'application/vnd.ms-excel', variants: ['xlt'] },
  { id: 'ppt', mediaType: 'application/vnd.ms-powerpoint', variants: ['pps', 'pot'] },
  { id: 'odt', mediaType: `${openDocument}.text`, variants: ['ott'] },
  { id: 'ods', mediaType: `${openDocument}.spreadsheet`, variants: ['ots'] },
  { id: 'odp', mediaType: `${openDocument}.presentation`, variants: ['otp'] },
  { id: 'rtf', mediaType: 'application/rtf', variants: [] },
  { id: 'epub', mediaType: 'application/epub+zip', variants: [] },
] as const;

export type Format = (typeof formats)[number]['id'];

const workbookFormats = ['xlsx', 'xls', 'ods'] as const satisfies Format[];

export type WorkbookFormat = (typeof workbookFormats)[number];

export const isWorkbookFormat = (format: Format): format is WorkbookFormat =>
  workbookFormats.some((candidate) => candidate === format);
