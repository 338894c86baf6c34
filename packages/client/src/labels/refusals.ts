import type { RefusalDetails } from '@satchel/plugin';
import type { ErrorReason } from '../error.ts';
import type { createTranslator } from './messages/translate.ts';

/**
 * A translation for each reason. If only the server's English `message` identifies the cause, the
 * translation includes it.
 */
export type RefusalMessages = Record<
  ErrorReason,
  string | ((details: RefusalDetails & { message: string }) => string)
>;

/** Creates the `errors` label group of a language. */
export const createErrorLabels = (
  { translate, isKnown }: ReturnType<typeof createTranslator>,
  translations: RefusalMessages,
  prefixFileName: (name: string, text: string) => string,
) => ({
  translate,
  refusal({
    reason,
    message,
    details,
  }: {
    reason: ErrorReason;
    message: string;
    details: RefusalDetails;
  }) {
    const cause = message.replace(`“${details.name}”: `, '');
    // A newer server may send a reason that this client does not know.
    const translation =
      (cause && isKnown(cause) ? undefined : translations[reason]) ?? translate(cause);
    const text =
      typeof translation === 'string'
        ? translation
        : translation({ ...details, message: translate(cause) });
    return details.name ? prefixFileName(details.name, text) : text;
  },
});
