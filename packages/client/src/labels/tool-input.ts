/** Formats a tool's input for approval. Invisible characters are escaped, since they can hide data. */
export const formatToolInput = (input: unknown) =>
  JSON.stringify(input, null, 2).replace(
    /(?!\n)[\p{C}\p{Default_Ignorable_Code_Point}]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
