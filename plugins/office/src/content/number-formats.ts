import { formatCounter } from '@satchel/plugin/document';

type Formatter = (value: number) => string;

/** Word repeats the letter once the alphabet is exhausted: z, aa, bb. */
const repeatLetters = (alphabet: string) => (value: number) =>
  alphabet.charAt((value - 1) % alphabet.length).repeat(Math.ceil(value / alphabet.length));

const selectSymbol = (symbols: string) => (value: number) => symbols[value - 1] ?? String(value);

const substituteDigits = (digits: string) => (value: number) =>
  String(value).replace(/\d/g, (digit) => digits.charAt(Number(digit)));

const listChars = (firstCode: number, length: number) =>
  String.fromCharCode(...Array.from({ length }, (_, index) => firstCode + index));

/**
 * Creates a CJK numeral formatter: 21 is 二十一. Chinese inserts `zero` for a skipped digit, and uses
 * 一百 where Japanese uses 百.
 */
const createCjkFormatter =
  (digits: string, units: string, zero = '') =>
  (value: number) =>
    Array.from(String(value), (digit, index) => {
      const unit = units.charAt(String(value).length - index - 2);
      if (digit === '0') return '0';
      const omitsOne = digit === '1' && unit && (!zero || value < 20);
      return (omitsOne ? '' : digits.charAt(Number(digit) - 1)) + unit;
    })
      .join('')
      .replace(/0+$/, '')
      .replace(/0+/, zero);

const smallNumbers =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const irregularOrdinals: Partial<Record<string, string>> = {
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
};

function spellNumber(value: number): string {
  if (value >= 100) return String(value);
  const suffix = value % 10 ? `-${smallNumbers[value % 10]}` : '';
  return smallNumbers[value] ?? `${tens[Math.floor(value / 10) - 2]}${suffix}`;
}

const spellOrdinal = (value: number) =>
  spellNumber(value).replace(
    /\w+$/,
    (word) => irregularOrdinals[word] ?? `${word.replace(/y$/, 'ie')}th`,
  );

const capitalizeFirstLetter = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const getOrdinalSuffix = (value: number) =>
  (Math.floor(value / 10) % 10 !== 1 && ['', 'st', 'nd', 'rd'][value % 10]) || 'th';

const latin = listChars(0x61, 26);
const russian = 'абвгдежзиклмнопрстуфхцчшщыэюя';
const greek = 'αβγδεζηθικλμνξοπρστυφχψω';
const hanDigits = '一二三四五六七八九';
const aiueo =
  'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン';
const iroha =
  'イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセスン';

/** Formatters by `ST_NumberFormat` name (ECMA-376). Visually equivalent formats share an entry. */
const formatters: [RegExp, Formatter][] = [
  [/^decimalZero$/, (value) => String(value).padStart(2, '0')],
  [/^lowerLetter$/, repeatLetters(latin)],
  [/^upperLetter$/, repeatLetters(latin.toUpperCase())],
  [/^lowerRoman$/, (value) => formatCounter(value, 'i')],
  [/^upperRoman$/, (value) => formatCounter(value, 'I')],
  [/^ordinal$/, (value) => `${value}${getOrdinalSuffix(value)}`],
  [/^cardinalText$/, (value) => capitalizeFirstLetter(spellNumber(value))],
  [/^ordinalText$/, (value) => capitalizeFirstLetter(spellOrdinal(value))],
  [/^numberInDash$/, (value) => `- ${value} -`],
  [/^hex$/, (value) => value.toString(16).toUpperCase()],
  [/^chicago$/, repeatLetters('*†‡§')],
  [/^russianLower$/, repeatLetters(russian)],
  [/^russianUpper$/, repeatLetters(russian.toUpperCase())],
  [/^α,/, repeatLetters(greek)],
  [/^Α,/, repeatLetters(greek.toUpperCase())],
  [/^001,/, (value) => String(value).padStart(3, '0')],
  [/^0001,/, (value) => String(value).padStart(4, '0')],
  [/^hebrew2$/, repeatLetters('אבגדהוזחטיכלמנסעפצקרשת')],
  [/^hebrew1$/, selectSymbol('אבגדהוזחטי')],
  [/^arabicAlpha$/, repeatLetters('أبتثجحخدذرزسشصضطظعغفقكلمنهوي')],
  [/^arabicAbjad$/, repeatLetters('أبجدهوزحطيكلمنسعفصقرشتثخذضظغ')],
  [/^hindiNumbers$/, substituteDigits(listChars(0x966, 10))],
  [/^thaiNumbers$/, substituteDigits(listChars(0xe50, 10))],
  [/^thaiLetters$/, repeatLetters('กขคงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ')],
  [/^decimalFullWidth/, substituteDigits(listChars(0xff10, 10))],
  [/^decimalEnclosedCircle/, selectSymbol(listChars(0x2460, 20))],
  [/^decimalEnclosedParen$/, selectSymbol(listChars(0x2474, 20))],
  [/^decimalEnclosedFullstop$/, selectSymbol(listChars(0x2488, 20))],
  [/^(ideograph|taiwanese)Digital$/, substituteDigits(`〇${hanDigits}`)],
  [/^ideographTraditional$/, selectSymbol('甲乙丙丁戊己庚辛壬癸')],
  [/^ideographZodiac$/, selectSymbol('子丑寅卯辰巳午未申酉戌亥')],
  [/^japaneseCounting$/, createCjkFormatter(hanDigits, '十百千')],
  [/^(chinese|taiwanese)Counting/, createCjkFormatter(hanDigits, '十百千', '零')],
  [/^chineseLegalSimplified$/, createCjkFormatter('壹贰叁肆伍陆柒捌玖', '拾佰仟', '零')],
  [/^ideographLegalTraditional$/, createCjkFormatter('壹貳參肆伍陸柒捌玖', '拾佰仟', '零')],
  [/^koreanCounting$/, createCjkFormatter('일이삼사오육칠팔구', '십백천')],
  [/^aiueo/, selectSymbol(aiueo)],
  [/^iroha/, selectSymbol(iroha)],
  [/^ganada$/, selectSymbol('가나다라마바사아자차카타파하')],
  [/^chosung$/, selectSymbol('ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ')],
];

/**
 * Formats the list counter `value` as Word displays it. An unknown `format` falls back to decimal.
 */
export function formatListNumber(value: number, format: string) {
  if (format === 'none' || format === 'bullet') return '';
  const formatter = formatters.find(([names]) => names.test(format))?.[1];
  return formatter && value >= 1 && value < 10_000 ? formatter(value) : String(value);
}
