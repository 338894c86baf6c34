export const quoteIdentifier = (name: string) => `"${name.replaceAll('"', '""')}"`;

export const quoteString = (text: string) => `'${text.replaceAll("'", "''")}'`;
