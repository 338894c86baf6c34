import { Resvg } from '@resvg/resvg-js';
import { Refusal } from '@satchel/plugin';
import { fileURLToPath } from 'node:url';
import { logger, parse, View, Warn, type Loader } from 'vega';
import { expressionInterpreter } from 'vega-interpreter';
import { compile, type Config } from 'vega-lite';
import type { QueryResult } from '../sql/query.ts';
import { prepareSpec } from './prepare-spec.ts';

const fontFamily = 'DejaVu Sans';
const fontFiles = ['DejaVuSans', 'DejaVuSans-Bold'].map((name) =>
  fileURLToPath(import.meta.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)),
);
/** The scripts of the bundled font. Any other needs the system's fonts, which are slow to list. */
const otherScript = /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\P{L}]/u;

const pixelRatio = 2;
const maxSidePixels = 4000;

const guideFonts = { labelFontSize: 13, titleFontSize: 14 };
const config: Config = {
  font: fontFamily,
  padding: 16,
  title: { fontSize: 17, offset: 12 },
  axis: { ...guideFonts, titlePadding: 10, gridColor: '#e5e5e5' },
  legend: guideFonts,
  header: guideFonts,
  text: { fontSize: 13 },
};

const refuseLoad = () => Promise.reject(new Error('A spec cannot load a URL.'));
const loader: Loader = {
  load: refuseLoad,
  sanitize: refuseLoad,
  http: refuseLoad,
  file: refuseLoad,
};

/** Draws `result` as a PNG. `warnings` name the parts of `spec` that Vega-Lite ignored. */
export async function renderChart(result: QueryResult, spec: Record<string, unknown>) {
  const prepared = await prepareSpec(result, spec);
  const warnings = new Set<string>();
  const errors: string[] = [];
  const log = logger(Warn, undefined, (_method, level, args) => {
    const message = [...args].join(' ');
    if (level === 'ERROR') errors.push(message);
    else warnings.add(message);
  });

  let svg = '';
  try {
    // The interpreter evaluates the spec's expressions without generating code from them.
    const runtime = parse(compile(prepared, { config, logger: log }).spec, {}, { ast: true });
    const options = { renderer: 'none', expr: expressionInterpreter, loader, logger: log } as const;
    svg = await new View(runtime, options).toSVG();
  } catch (error) {
    errors.push(String(error));
  }
  const [error] = errors;
  if (error) throw new Refusal('bad_request', `The spec is not valid. ${error.slice(0, 300)}`);
  return { png: rasterizeSvg(svg), warnings: [...warnings].slice(0, 5) };
}

function rasterizeSvg(svg: string): Uint8Array {
  const [, width, height] = / width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  const zoom = Math.min(pixelRatio, maxSidePixels / Math.max(Number(width), Number(height)));
  const font = { fontFiles, defaultFontFamily: fontFamily, loadSystemFonts: otherScript.test(svg) };
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value: zoom } }).render().asPng();
}
