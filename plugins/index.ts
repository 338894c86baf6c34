// The registry: each export is a plugin, and its name is the plugin's id.
import { anyFilePlugin } from '@satchel/plugin-any-file';
import { archivePlugin } from '@satchel/plugin-archive';
import { audioPlugin } from '@satchel/plugin-audio';
import { blindModelViewerPlugin } from '@satchel/plugin-blind-model-viewer';
import { comparePlugin } from '@satchel/plugin-compare';
import { imagePlugin } from '@satchel/plugin-image';
import { mailPlugin } from '@satchel/plugin-mail';
import { markupPlugin } from '@satchel/plugin-markup';
import { mcpPlugin } from '@satchel/plugin-mcp';
import { officePlugin } from '@satchel/plugin-office';
import { pdfPlugin } from '@satchel/plugin-pdf';
import { readerPlugin } from '@satchel/plugin-reader';
import { sendFilePlugin } from '@satchel/plugin-send-file';
import { tablesPlugin } from '@satchel/plugin-tables';
import { textPlugin } from '@satchel/plugin-text';

const { SATCHEL_OCR_LANGUAGES, SATCHEL_OCR_DATA } = process.env;

function isEnabled(name: string) {
  const value = process.env[name]?.trim() ?? '';
  if (/^(1|true|yes|on)$/i.test(value)) return true;
  if (/^(0|false|no|off|)$/i.test(value)) return false;
  throw new Error(`${name} must be "true" or "false", not "${value}".`);
}

const ocrOptions = {
  ocrLanguages:
    SATCHEL_OCR_LANGUAGES === 'none' ? [] : (SATCHEL_OCR_LANGUAGES?.match(/\w+/g) ?? undefined),
  ocrDataDir: SATCHEL_OCR_DATA || undefined,
};

export const image = imagePlugin({
  ...ocrOptions,
  keepOriginals: isEnabled('SATCHEL_KEEP_ORIGINALS'),
});
export const pdf = pdfPlugin(ocrOptions);
export const text = textPlugin();
export const office = officePlugin();
export const markup = markupPlugin();
export const archive = archivePlugin();
export const mail = mailPlugin();
export const audio = audioPlugin();
export const tables = tablesPlugin();
export const anyFile = anyFilePlugin({
  enabled: isEnabled('SATCHEL_ANY_FILE'),
});
export const reader = readerPlugin();
export const blindModelViewer = blindModelViewerPlugin();
export const compare = comparePlugin();
export const mcp = mcpPlugin();
export const sendFile = sendFilePlugin();
