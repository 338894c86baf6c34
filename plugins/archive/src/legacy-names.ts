import iconv from 'iconv-lite';

// A statistical detector needs more text than a few file names, so each code page is scored by the
// share of the decoded characters that a name in its languages would have.

type Matcher = (text: string, encoding: string) => string[];

const nonAscii = /\P{ASCII}/gu;
const consistentCase = /^(\p{Lu}?\p{Ll}+|\p{Lu}+)$/u;
const frequentHangul =
  '가각간감강개거건검게견결경계고공과관교구국군권규그금급기김나남내년노논뉴다단담당대더데도독동드등디라람래랜량력련로록료류름리림립마만말매메면명모목무문물미민바박반발방배백버번법변별보복본부분비사산상새생서석선설성세소속수순술스습시식신실심아안약양어업에여역연영예오요용우운원월위유육율은음의이인일임입자작장재저적전절점접정제조종주준중증지직진집차참책처첨청체초총최추출치카커코크타탁태터테텍토통트특파판편평포폴표품프피필하학한할합항해행현협형호화확환활황회획후';

const matchWords =
  (isPlausible: (word: string) => boolean): Matcher =>
  (text) =>
    text.match(/\p{L}+/gu)?.filter((word) => consistentCase.test(word) && isPlausible(word)) ?? [];

/** Matches the characters whose bytes, in hexadecimal, are in the frequent part of a code page. */
const matchBytes =
  (pattern: RegExp): Matcher =>
  (text, encoding) =>
    text
      .match(nonAscii)
      ?.filter((each) => pattern.test(Buffer.from(iconv.encode(each, encoding)).toString('hex'))) ??
    [];

const matchCyrillic = matchWords((word) => /^(?=.*[аеёиоуыэюя])[а-яё]{2,}$/i.test(word));
/** Katakana in Shift JIS decodes to "â" before every letter. */
const matchLatin = (accentedLetters: string) =>
  matchWords(
    (word) =>
      new RegExp(`^[a-z${accentedLetters}]+$`, 'i').test(word) &&
      !/â.â|^\P{ASCII}+$|\P{ASCII}{3}/u.test(word),
  );
const matchWestern = matchLatin('àáâãäåæçèéêëíîïñóôõöøùúûüß');

/** The first wins a tie, so a code page that accepts fewer byte sequences is listed earlier. */
const codePages: [encoding: string, Matcher][] = [
  ['cp850', matchWestern],
  ['cp1252', matchWestern],
  ['cp866', matchCyrillic],
  ['cp949', (text) => [...text].filter((each) => frequentHangul.includes(each))],
  ['cp932', matchBytes(/^(81[45]|82(9f|[a-f])|83[4-9]|8[89a-f]|9[0-8])..?$/)],
  ['gbk', matchBytes(/^(a[13]|[bc].|d[0-7])[a-f].$/)],
  ['cp1251', matchCyrillic],
  ['big5', matchBytes(/^(a[14-9a-f]|b.|c[0-6])..$/)],
  ['cp852', matchWords((word) => /^(?=.*[a-z])[a-záäąčćďéěęíłńňóöőřśšťúůüűýźżž]+$/i.test(word))],
];

const maxSampleNames = 200;

/** Returns the decoder of the code page in which `names` are most plausible. */
export function createLegacyDecoder(names: Buffer[]) {
  const sample = Buffer.concat(
    names.slice(0, maxSampleNames).flatMap((name) => [name, Buffer.from('/')]),
  );
  const countNonAscii = (text: string) => text.match(nonAscii)?.length ?? 0;
  // The format's own default.
  let best = { encoding: 'cp437', score: 0 };
  for (const [encoding, match] of codePages) {
    const text = iconv.decode(sample, encoding);
    const score = countNonAscii(match(text, encoding).join('')) / countNonAscii(text);
    if (score > best.score) best = { encoding, score };
  }
  return (name: Buffer) => iconv.decode(name, best.encoding);
}
