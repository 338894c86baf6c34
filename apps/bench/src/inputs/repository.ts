import { zipSync } from 'fflate';
import { createRandomGenerator, generateParagraphs } from './prose.ts';

/** Zips `fileCount` TypeScript files of 1 to 16 kB, 6 kB on average, in nested directories. */
export function generateRepository(fileCount: number) {
  const [random, paragraphs] = [createRandomGenerator(1), generateParagraphs(1)];
  function generateFunction() {
    const [comment = '', ...sentences] = paragraphs.next().value.split('. ');
    const statements = sentences.map((sentence) => {
      const [, name, callee, ...parameters] = sentence.replace('.', '').split(' ');
      return `  const ${name}Value = await ${callee}(${parameters.join(', ')});\n`;
    });
    return `/** ${comment}. */\nexport async function run() {\n${statements.join('')}}\n`;
  }
  const files = Array.from({ length: fileCount }, (_, index) => {
    const source = Array.from({ length: 2 + random() ** 2 * 22 }, generateFunction).join('\n');
    const path = `packages/p${index % 20}/src/d${index % 7}/module-${index}.ts`;
    return [path, Buffer.from(source)] as const;
  });
  return zipSync(Object.fromEntries(files));
}
