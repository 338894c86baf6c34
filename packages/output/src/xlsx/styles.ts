/** Excel keeps this many significant digits of a number, and replaces the others with zeros. */
export const maxDigits = 15;

const decimalFormats = Array.from({ length: maxDigits + 1 }, (_, scale) => (0).toFixed(scale));
/** Without a format, LibreOffice displays a boolean as 1 or 0. */
const booleanFormat = '&quot;TRUE&quot;;&quot;TRUE&quot;;&quot;FALSE&quot;';
const numberFormats = [booleanFormat, 'yyyy-mm-dd', 'yyyy-mm-dd hh:mm:ss', ...decimalFormats];
const firstCustomFormatId = 164;

/** Indexes into `cellFormats`. A number with N decimal places has the style `integer + N`. */
export const styleIndexes = {
  general: 0,
  header: 1,
  text: 2,
  boolean: 3,
  date: 4,
  dateTime: 5,
  integer: 6,
};

const createFormat = ({ numFmtId = 0, fontId = 0, quotePrefix = 0 } = {}) =>
  `<xf numFmtId="${numFmtId}" fontId="${fontId}" fillId="0" borderId="0" xfId="0" quotePrefix="${quotePrefix}" applyNumberFormat="1" applyFont="1"/>`;

const cellFormats = [
  createFormat(),
  createFormat({ fontId: 1 }),
  // With `quotePrefix`, the cell remains text after it is edited.
  createFormat({ quotePrefix: 1 }),
  ...numberFormats.map((_, index) => createFormat({ numFmtId: firstCustomFormatId + index })),
];

const formatDefinitions = numberFormats.map(
  (code, index) => `<numFmt numFmtId="${firstCustomFormatId + index}" formatCode="${code}"/>`,
);
const font = '<sz val="11"/><name val="Calibri"/>';

/** The content of the `styleSheet` element. */
export const styleSheet = `
<numFmts count="${formatDefinitions.length}">${formatDefinitions.join('')}</numFmts>
<fonts count="2"><font>${font}</font><font><b/>${font}</font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="${cellFormats.length}">${cellFormats.join('')}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>`;
