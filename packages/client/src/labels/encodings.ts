/** `TextDecoder` labels, with the ISO 15924 code of the script that each one is used for. */
const scriptsByEncoding = {
  'utf-8': undefined,
  'utf-16le': undefined,
  'utf-16be': undefined,
  'windows-1252': 'Latn',
  'windows-1250': 'Latn',
  'windows-1254': 'Latn',
  'windows-1257': 'Latn',
  'windows-1258': 'Latn',
  'iso-8859-2': 'Latn',
  'iso-8859-15': 'Latn',
  macintosh: 'Latn',
  'windows-1251': 'Cyrl',
  'koi8-r': 'Cyrl',
  'koi8-u': 'Cyrl',
  ibm866: 'Cyrl',
  'windows-1253': 'Grek',
  'windows-1255': 'Hebr',
  'windows-1256': 'Arab',
  'windows-874': 'Thai',
  gb18030: 'Hans',
  big5: 'Hant',
  shift_jis: 'Jpan',
  'euc-jp': 'Jpan',
  'euc-kr': 'Kore',
};

/** The encodings to offer for `attachments.readAgain`, each with a label in `locale`. */
export function listEncodings(locale: string) {
  const scriptNames = new Intl.DisplayNames(locale, { type: 'script' });
  return Object.entries(scriptsByEncoding).map(([encoding, script]) => ({
    encoding,
    label: script ? `${encoding} (${scriptNames.of(script)})` : encoding,
  }));
}
