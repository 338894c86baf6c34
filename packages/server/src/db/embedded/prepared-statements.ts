import { parse, protocol, type PGlite, type QueryOptions } from '@electric-sql/pglite';
import { LRUCache } from 'lru-cache';

const { serialize } = protocol;

/** A statement's plan takes memory in proportion to its text, so the cache is bounded by length. */
const maxTotalLength = 100_000;
/** Longer statements are inserts with a variable row count, which rarely repeat. */
const maxCachedLength = 4000;

interface Statement {
  /** Empty for the unnamed statement, which the next one replaces. */
  name: string;
  parameterTypeIds: number[];
}

/**
 * Returns a replacement for `client.query` that reuses prepared statements. `client.query` parses
 * and plans every call, which takes three times as long as executing a typical statement.
 */
export function createQueryExecutor(client: PGlite) {
  let nextId = 0;
  const evictedNames: string[] = [];
  const statements = new LRUCache<string, Statement>({
    maxSize: maxTotalLength,
    sizeCalculation: (_statement, text) => text.length + 100,
    dispose: ({ name }) => evictedNames.push(name),
  });

  const sendMessages = (...messages: Uint8Array[]) =>
    client.execProtocolStream(Buffer.concat([...messages, serialize.sync()]));

  async function prepareStatement(text: string): Promise<Statement> {
    const name = text.length <= maxCachedLength ? `s${nextId++}` : '';
    const description = await sendMessages(
      ...evictedNames.splice(0).map((name) => serialize.close({ type: 'S', name })),
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    const statement = { name, parameterTypeIds: parse.parseDescribeStatementResults(description) };
    if (name) statements.set(text, statement);
    return statement;
  }

  return async (text: string, params: unknown[], options: QueryOptions) => {
    const { name, parameterTypeIds } = statements.get(text) ?? (await prepareStatement(text));
    const values = parameterTypeIds.map((typeId, index) => {
      const value = params[index] ?? null;
      return value === null ? null : (client.serializers[typeId] ?? String)(value);
    });
    const messages = await sendMessages(
      serialize.bind({ statement: name, values }),
      serialize.describe({ type: 'P' }),
      serialize.execute(),
    );
    const [result] = parse.parseResults(messages, client.parsers, options);
    return { rows: result?.rows, affectedRows: result?.affectedRows };
  };
}
