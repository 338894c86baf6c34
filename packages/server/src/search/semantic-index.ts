import { embed, embedMany, type EmbeddingModel } from 'ai';
import { and, eq, notExists, sql } from 'drizzle-orm';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { queryRows, type Orm } from '../db/database.ts';
import { embeddings } from '../db/schema/embeddings.ts';
import { sections } from '../db/schema/files.ts';
import type { ModelCatalog } from '../models/catalog.ts';
import { formatSectionKey, isInCorpus, type Corpus, type SectionKey } from './corpus.ts';
import { splitIntoRanges, type TextRange } from './passages.ts';

/** Fits the 512 tokens of the smallest common embedding models, for most languages. */
const chunkLength = 1200;
const sectionsPerRequest = 16;
const requestTimeoutMs = 60_000;
/** The longest that a search waits for embeddings. It then uses those that are stored. */
const searchWaitMs = 8000;
/** The number of chunks that are selected by their sign bits, and then ranked by cosine distance. */
const shortlistCount = 300;
const resultCount = 40;

interface Embedder {
  id: string;
  model: EmbeddingModel;
}

export type SemanticIndex = ReturnType<typeof createSemanticIndex>;

/** Embeds files when they are first searched, if the `embeddingModel` role and pgvector exist. */
export function createSemanticIndex(context: {
  db: Orm;
  models: Pick<ModelCatalog, 'resolveTaskModel'>;
  log: Logger;
  shutdownSignal: AbortSignal;
}) {
  const { db, models, log, shutdownSignal } = context;
  /** Batches run one at a time, so concurrent searches share the provider and repeat no work. */
  const serialize = pLimit(1);
  const createSignal = (timeoutMs: number) =>
    AbortSignal.any([shutdownSignal, AbortSignal.timeout(timeoutMs)]);

  function logFailure(error: unknown) {
    if (!shutdownSignal.aborted)
      log.warn({ error }, 'semantic search failed, so words are matched');
    return [];
  }

  /** Embeds some sections that lack embeddings. Returns false if there are none. */
  async function embedNextBatch({ id, model }: Embedder, corpus: Corpus) {
    shutdownSignal.throwIfAborted();
    const { extractionId, number, text } = sections;
    const isEmbedded = and(
      eq(embeddings.extractionId, extractionId),
      eq(embeddings.model, id),
      eq(embeddings.section, number),
    );
    const rows = await db
      .select({ extractionId, section: number, text })
      .from(sections)
      .where(
        and(
          isInCorpus(extractionId, number, corpus),
          notExists(db.select({ model: embeddings.model }).from(embeddings).where(isEmbedded)),
          sql`octet_length(${text}) > 0`,
        ),
      )
      .limit(sectionsPerRequest);
    const chunks = rows.flatMap(({ text, ...key }) =>
      splitIntoRanges(text, chunkLength).map((range) => ({
        ...key,
        ...range,
        text: text.slice(range.start, range.end),
      })),
    );
    if (!chunks.length) return false;
    const { embeddings: vectors } = await embedMany({
      model,
      values: chunks.map(({ text }) => text),
      abortSignal: createSignal(requestTimeoutMs),
    });
    const values = chunks.map((chunk, index) => {
      const embedding = vectors[index] ?? [];
      return { ...chunk, model: id, embedding, signs: toSignBits(embedding) };
    });
    await db.insert(embeddings).values(values).onConflictDoNothing();
    return true;
  }

  async function embedCorpus(embedder: Embedder, corpus: Corpus) {
    while (await serialize(embedNextBatch, embedder, corpus));
  }

  async function findNearestChunks(corpus: Corpus, query: string) {
    const embedder = await models.resolveTaskModel('embeddingModel');
    if (!embedder) return [];
    // This precedes every request, so that no text is sent that could not be searched.
    await db.execute(sql`create extension if not exists vector`);
    const [{ embedding }] = await Promise.all([
      embed({
        model: embedder.model,
        value: query.slice(0, chunkLength),
        abortSignal: createSignal(searchWaitMs),
      }),
      Promise.race([
        embedCorpus(embedder, corpus).catch(logFailure),
        sleep(searchWaitMs, undefined, { ref: false }),
      ]),
    ]);
    const chunks = await queryRows<SectionKey & TextRange>(
      db,
      sql`select extraction_id as "extractionId", section as number, start, "end" from (
          select * from ${embeddings}
          where ${isInCorpus(embeddings.extractionId, embeddings.section, corpus)} and model = ${embedder.id}
            and length(signs) = ${embedding.length}
          order by bit_count(signs # ${toSignBits(embedding)}::text::varbit)
          limit ${shortlistCount}) as shortlist
        order by embedding::vector <=> ${JSON.stringify(embedding)}::text::vector
        limit ${resultCount}`,
    );
    return [...Map.groupBy(chunks, formatSectionKey).values()].flatMap(([best]) => best ?? []);
  }

  return {
    /** Returns the nearest chunk of the sections nearest to `query`. A failure returns none. */
    search: async (corpus: Corpus, query: string) =>
      corpus.length && query.trim() ? findNearestChunks(corpus, query).catch(logFailure) : [],
  };
}

const toSignBits = (embedding: number[]) => embedding.map((value) => (value > 0 ? 1 : 0)).join('');
