import type { Section } from '../reading.ts';
import type { ImageRegistry } from './image-registry.ts';

export interface SectionPlan {
  section: Section;
  /** The encoded images that are composed into the section's `picture`. */
  sources: Uint8Array[];
}

/**
 * Assigns each image to a section at its first occurrence. A slide retains its number and contains
 * its images. In other documents, each image becomes a section after the text that references it.
 */
export function* planImageSections(
  sections: Iterable<Section>,
  unit: 'slide' | 'section',
  registry: ImageRegistry,
): Generator<SectionPlan, void> {
  const assignedNumbers = new Set<number>();
  let sectionCount = 0;
  for (const section of sections) {
    const images = registry
      .findIn(section.text)
      .filter(({ number }) => !assignedNumbers.has(number) && assignedNumbers.add(number));

    if (unit === 'slide') {
      const names = images.map(({ number }) => `Image ${number}`).join(', ');
      const note = images.length > 1 ? `The picture shows, row by row: ${names}.` : undefined;
      yield { section: appendNote(section, note), sources: images.map(({ bytes }) => bytes) };
      continue;
    }
    yield { section: { ...section, number: ++sectionCount }, sources: [] };
    for (const { number, bytes } of images) {
      const { kind, headingPath } = section;
      yield {
        section: { kind, number: ++sectionCount, label: `Image ${number}`, headingPath, text: '' },
        sources: [bytes],
      };
    }
  }
}

export const appendNote = (section: Section, note: string | undefined): Section =>
  note ? { ...section, note: section.note ? `${section.note} ${note}` : note } : section;
