import { chatProcedure, definePlugin } from '@satchel/plugin';
import { compareFiles, comparisonInput } from './compare-files.ts';
import { compareTask } from './task.ts';
import { compareAttachments } from './tool.ts';

export type { Caveat } from './compare-files.ts';
export type { Passage } from './passages.ts';

const pageLength = 200_000;

/** A page of the differences between two files, for the redline. */
const redline = chatProcedure
  .input(comparisonInput)
  .query(({ ctx, input }) => compareFiles(ctx.files, input, pageLength));

/** Compares the text of any two attachments, whichever plugins extracted them. */
export const comparePlugin = () =>
  definePlugin({
    when: (model) => model.tools,
    tools: { compare_attachments: compareAttachments },
    chatTasks: { compareTask },
    procedures: { redline },
  });
