import { expect, test } from 'vitest';
import { convertHtml } from './index.ts';

test.each([
  [
    'text',
    '<h2>A &amp; B</h2><p>One\n <b>bold </b>m<sup>2</sup><br>two<p>Three',
    '## A & B\n\nOne **bold** m²\ntwo\n\nThree',
  ],
  ['nothing of scripts and styles', '<style>a{}</style><script>go()</script>Hi<!-- no -->', 'Hi'],
  [
    'what is around an article',
    '<nav>Menu</nav><article>Story</article><aside>Price</aside>',
    'Menu\n\nStory\n\nPrice',
  ],
  [
    'links',
    '<a href="https://example.com">out</a> <a href="/in">in</a>',
    '[out](https://example.com) in',
  ],
  ['blocks inside a link', '<a href="/x"><div>Tea</div><div>3</div></a>', 'Tea\n\n3'],
  ['images', '<img alt="Map" src="data:,x"><img alt=""><img width="1">', '[Image left out: Map]'],
  ['lists', '<ol start="3"><li>a<ul><li>b</ul><li>c</ol>', '3. a\n   - b\n4. c'],
  ['code', '<pre>\nif (a &lt; b)<br>  <i>go</i>()</pre>', '```\nif (a < b)\n  go()\n```'],
  [
    'forms',
    '<input value="Ann"><input type="hidden" value="x"><input type="checkbox" checked>Yes',
    'Ann ☒ Yes',
  ],
  [
    'spanning cells',
    '<table><tr><th colspan="2">A<th>B<tr><td rowspan="2">1<td>2<td>3<tr><td>4<td>5</table>',
    '| A | ← | B |\n| --- | --- | --- |\n| 1 | 2 | 3 |\n| 1 (merged) | 4 | 5 |',
  ],
  [
    'a table inside a layout',
    '<table><tr><td>Hi<td><table><tr><td>a<td>b</table></table>',
    'Hi\n\n| a | b |\n| --- | --- |',
  ],
  ['text between rows', '<table>Note<tr><td>a<td>b</table>', 'Note\n\na\n\nb'],
  ['subscripts and ruby', 'H<sub>2</sub>O <ruby>東<rp>(</rp><rt>とう</rt></ruby>', 'H₂O 東(とう)'],
  [
    'styled text',
    '<span style="text-decoration: line-through">9</span> 7 <p hidden>5',
    '~~9~~ 7\n\n[Hidden text: 5]',
  ],
  [
    'list styles',
    '<ol type="I" start="48"><li>a<li>b<li value="4">c</ol>',
    'XLVIII. a\nXLIX. b\nIV. c',
  ],
  [
    'MathML',
    '<math><mfrac><msup><mi>x</mi><mn>2</mn></msup><mn>10</mn></mfrac></math>',
    '(x^2)/10',
  ],
  [
    'cells with unclosed tags',
    '<table><tr><td><font>a<td><b>b<tr><td>c<td>d</table>',
    '| a | **b** |\n| --- | --- |\n| c | d |',
  ],
  ['text after thousands of unclosed tags', `${'<font>'.repeat(9000)}<h1>A</h1>b`, '# A\n\nb'],
  ['deeply nested text', `${'<div>'.repeat(20_000)}a<p>b<script>c</script>`, 'a\n\nb'],
  [
    'a superscript set by a class',
    '<style>/* a */ i.x, span.up { vertical-align: super }</style>10<span class="a up">9</span>',
    '10⁹',
  ],
])('gives %s', (_, html, text) => {
  expect(convertHtml(html).join('\n\n')).toBe(text);
});
