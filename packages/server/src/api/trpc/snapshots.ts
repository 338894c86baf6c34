import { z } from 'zod';
import { describeSnapshot, listSnapshots } from '../../chats/snapshots.ts';
import type { ApiServices } from '../services.ts';
import { chatInput, heavyProcedure, idInput, memberProcedure, router } from './procedures.ts';

const snapshotInput = z.object({ snapshotId: idInput });

/** A snapshot's messages and files come from `chats.get`, with its id as the `chatId`. */
export const createSnapshotsRouter = ({ db, chats, transfer }: ApiServices) =>
  router({
    create: heavyProcedure
      .input(chatInput)
      .mutation(({ ctx, input }) => chats.createSnapshot(ctx.user.id, input.chatId)),

    list: memberProcedure
      .input(chatInput)
      .query(({ ctx, input }) => listSnapshots(db, ctx.user.id, input.chatId)),

    get: memberProcedure
      .input(snapshotInput)
      .query(({ ctx, input }) => describeSnapshot(db, ctx.user.id, input.snapshotId)),

    delete: memberProcedure
      .input(snapshotInput)
      .mutation(({ ctx, input }) => chats.deleteSnapshot(ctx.user.id, input.snapshotId)),

    continue: memberProcedure
      .input(snapshotInput)
      .mutation(({ ctx, input, signal }) =>
        transfer.continueSnapshot({ ...input, ownerId: ctx.user.id, signal }),
      ),
  });
