export { describeCitationStatus, explainCitation } from './citations.ts';
export { describeError, describeExtent, describeOmission, describeWarning } from './describe.ts';
export { listEncodings } from './encodings.ts';
export {
  chooseLanguage,
  english,
  languages,
  loadLabels,
  replaceLabels,
  type LabelChanges,
  type Labels,
  type Language,
} from './labels.ts';
export { formatToolInput } from './tool-input.ts';
