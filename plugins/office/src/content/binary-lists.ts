/** The names of `ST_NumberFormat`, in the order of their codes in [MS-OSHARED]. */
const formatNames =
  `decimal upperRoman lowerRoman upperLetter lowerLetter ordinal cardinalText ordinalText hex chicago
  ideographDigital japaneseCounting aiueo iroha decimalFullWidth decimalHalfWidth japaneseLegal japaneseDigitalTenThousand
  decimalEnclosedCircle decimalFullWidth2 aiueoFullWidth irohaFullWidth decimalZero bullet ganada chosung
  decimalEnclosedFullstop decimalEnclosedParen decimalEnclosedCircleChinese ideographEnclosedCircle ideographTraditional
  ideographZodiac ideographZodiacTraditional taiwaneseCounting ideographLegalTraditional taiwaneseCountingThousand
  taiwaneseDigital chineseCounting chineseLegalSimplified chineseCountingThousand decimal koreanDigital koreanCounting
  koreanLegal koreanDigital2 hebrew1 arabicAlpha hebrew2 arabicAbjad hindiVowels hindiConsonants hindiNumbers hindiCounting
  thaiLetters thaiNumbers thaiCounting vietnameseCounting numberInDash russianLower russianUpper`.split(
    /\s+/,
  );

export const getFormatName = (code: number) => formatNames[code] ?? 'none';

/**
 * In DOC and RTF, character codes 0 to 8 in `text` are placeholders for the numbers of those
 * levels.
 */
export const convertBinaryTemplate = (text: string) =>
  Array.from(text, (char) => (char < '\t' ? `%${char.charCodeAt(0) + 1}` : char)).join('');
