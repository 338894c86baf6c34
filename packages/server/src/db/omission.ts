import type { FileSummary } from '@satchel/plugin';

/** What a request lacks of the file `name`. */
export type Omission = { name: string } & (
  | {
      /** The text exceeds the file's token budget. */
      kind: 'truncated';
      sectionsShown: number;
      sectionCount: number;
      unit: FileSummary['unit'];
      /** If false, the model gets only the passages that match each message. */
      hasTools: boolean;
    }
  /** The model has no vision, and may ask the model `viewer` about the file's images. */
  | { kind: 'viewer'; viewer: string }
  | {
      kind:
        /** The file was sent before its extraction had ended. */
        | 'unfinished'
        | 'no_vision'
        /** Images exceed the model's limits, were evicted, or were refused. */
        | 'images_dropped'
        /** A summary replaces the file's message. */
        | 'summarised';
    }
);
