import { z } from 'zod';
import { listFiles } from '../../files/library/queries.ts';
import type { ApiServices } from '../services.ts';
import {
  createTextSchema,
  heavyProcedure,
  idInput,
  memberProcedure,
  router,
} from './procedures.ts';

const listInput = z.object({
  query: createTextSchema(255).default(''),
  order: z.enum(['recent', 'size']).default('recent'),
  cursor: z.int32().min(0).nullish(),
});

export const createFilesRouter = ({ db, projects }: ApiServices) =>
  router({
    list: heavyProcedure
      .input(listInput.prefault({}))
      .query(({ ctx, input }) => listFiles(db, ctx.user.id, input)),

    delete: memberProcedure
      .input(z.object({ fileId: idInput }))
      .mutation(({ ctx, input }) => projects.deleteStoredFile(ctx.user.id, input.fileId)),
  });
