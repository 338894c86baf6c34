/**
 * Translations by English template. `{0}` is any text, `{#0}` is a number, and `{?}` is an optional
 * plural "s". A translation refers to both kinds of value as `{0}`.
 */
export type Catalog = [english: string, russian: string, chinese: string][];
