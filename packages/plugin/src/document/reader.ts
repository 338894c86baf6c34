import type { Plugin } from '../plugin.ts';
import type { FileSummary, InputFile, ReadingLimits, Section } from '../reading.ts';
import { Refusal } from '../refusal.ts';
import { createImageRegistry, type ImageRegistry } from './image-registry.ts';
import { appendNote, planImageSections, type SectionPlan } from './image-sections.ts';
import { describeMarkup } from './markup-notes.ts';

export interface DocumentContent extends Pick<
  FileSummary,
  'notes' | 'encoding' | 'tables' | 'hasEntries'
> {
  /** The name of a section's unit. Defaults to `section`. */
  unit?: 'slide' | 'section';
  /** May be a lazy iterable. Image sections are inserted, and the sections are renumbered. */
  sections: Iterable<Section>;
  /** Whether the text is the file's unmodified source, in which case markup notes are omitted. */
  isVerbatim?: boolean;
}

type Parse = (
  file: InputFile,
  context: { images: ImageRegistry; encoding?: string },
) => Promise<DocumentContent>;

/** The summary's notes cover this many sections, so that a long file need not be parsed first. */
const lookaheadSections = 40;

/** Exceeds every model's per-request image limit. Later images are rendered on demand by `view`. */
const maxStoredImages = 50;

/** Creates `process` and `view` for a format with embedded images, from its `parse` function. */
export function createDocumentReader(parse: Parse): Required<Pick<Plugin, 'process' | 'view'>> {
  async function planSections(file: InputFile, encoding?: string) {
    const images = createImageRegistry();
    const { sections, unit = 'section', ...content } = await parse(file, { images, encoding });
    return { ...content, unit, plans: planImageSections(sections, unit, images) };
  }

  return {
    async *process(file, options) {
      const {
        plans,
        unit,
        encoding,
        isVerbatim,
        tables,
        hasEntries,
        notes = [],
      } = await planSections(file, options.encoding);
      const leadingPlans = iterateWithoutClosing(
        plans,
        unit === 'slide' ? Infinity : lookaheadSections,
      );
      if (!leadingPlans.some(({ section }) => section.text.trim())) {
        throw new Refusal('empty', 'There is nothing in it. Check that it was saved.');
      }
      const reportedNotes = new Set<string>();
      const drainNewNotes = ({ section }: SectionPlan) =>
        (isVerbatim ? [] : describeMarkup(section.text)).filter(
          (note) => !reportedNotes.has(note) && reportedNotes.add(note),
        );
      const isExhausted = unit === 'slide' || leadingPlans.length < lookaheadSections;
      yield {
        kind: 'summary',
        viewable: !isExhausted || leadingPlans.some(({ sources }) => sources.length),
        unit,
        notes: [...notes, ...leadingPlans.flatMap(drainNewNotes)],
        ...(encoding && { encoding }),
        ...(tables && { tables }),
        ...(hasEntries && { hasEntries }),
        ...(unit === 'slide' && { sectionCount: leadingPlans.length }),
      };

      let imageCount = 0;
      for (const plan of [leadingPlans, plans].values().flatMap((group) => group)) {
        const section = appendNote(plan.section, drainNewNotes(plan).join(' '));
        if (plan.sources.length) imageCount++;
        if (section.number < options.from) continue;
        if (!plan.sources.length) yield section;
        else if (imageCount <= maxStoredImages) yield await attachImage(section, plan, options);
        else
          yield appendNote(
            section,
            `The image is not shown, but can be looked at as page ${section.number}.`,
          );
      }
    },

    async view(file, { section: number, ...limits }) {
      const plans = (await planSections(file)).plans.filter(({ sources }) => sources.length);
      const candidates = plans.toArray();
      // An omitted section number defaults to 1, which is unambiguous if there is one image.
      const isDefault = number === undefined || (number === 1 && candidates.length === 1);
      const plan = candidates.find(({ section }) => isDefault || section.number === number);
      if (plan) return renderPlan(plan, limits);

      const numbers = candidates.map(({ section }) => section.number).join(', ');
      const message = numbers
        ? `Section ${number} has no image. These have one: ${numbers}.`
        : 'It has no images.';
      throw new Refusal('not_found', message);
    },
  };
}

function iterateWithoutClosing<Item>(iterator: Iterator<Item, void>, count: number) {
  return Iterator.from({ next: () => iterator.next() })
    .take(count)
    .toArray();
}

async function renderPlan({ sources }: SectionPlan, limits: ReadingLimits) {
  const { renderImages } = await import('./render-images.ts');
  return renderImages(sources, limits).catch(() => {
    throw new Refusal('unreadable', 'The image is damaged or too large to show.');
  });
}

async function attachImage(section: Section, plan: SectionPlan, limits: ReadingLimits) {
  try {
    return { ...section, picture: await renderPlan(plan, limits) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...appendNote(section, error.message), unread: true };
  }
}
