import { z } from 'zod';
import { findProject, listProjects } from '../../projects/queries.ts';
import { maxInstructionsLength } from '../../runtime/limits.ts';
import type { ApiServices } from '../services.ts';
import { createTextSchema, idInput, memberProcedure, router, titleInput } from './procedures.ts';

const projectInput = z.object({ projectId: idInput });
const instructions = createTextSchema(maxInstructionsLength).optional();

/** A project's files are the `attachments` of `chats.get`, with its id as the `chatId`. */
export const createProjectsRouter = ({ db, projects }: ApiServices) =>
  router({
    create: memberProcedure
      .input(z.object({ name: titleInput, instructions }))
      .mutation(({ ctx, input }) => projects.createProject(ctx.user.id, input)),

    list: memberProcedure.query(({ ctx }) => listProjects(db, ctx.user.id)),

    get: memberProcedure
      .input(projectInput)
      .query(({ ctx, input }) => findProject(db, ctx.user.id, input.projectId)),

    update: memberProcedure
      .input(projectInput.extend({ name: titleInput.optional(), instructions }))
      .mutation(({ ctx, input }) => projects.updateProject(ctx.user.id, input)),

    delete: memberProcedure
      .input(projectInput)
      .mutation(({ ctx, input }) => projects.deleteProject(ctx.user.id, input.projectId)),

    addFile: memberProcedure
      .input(projectInput.extend({ fileId: idInput }))
      .mutation(({ ctx, input, signal }) =>
        projects.addStoredFile(ctx.user.id, { ...input, signal }),
      ),

    removeFile: memberProcedure
      .input(projectInput.extend({ attachmentId: idInput }))
      .mutation(({ ctx, input }) => projects.removeFile(ctx.user.id, input)),

    members: memberProcedure
      .input(projectInput)
      .query(({ ctx, input }) => projects.listMembers(ctx.user.id, input.projectId)),

    setMember: memberProcedure
      .input(
        projectInput.extend({
          email: z.string().trim().pipe(createTextSchema(320)),
          role: z.enum(['reader', 'editor']),
        }),
      )
      .mutation(({ ctx, input }) => projects.setMember(ctx.user.id, input)),

    removeMember: memberProcedure
      .input(projectInput.extend({ userId: idInput }))
      .mutation(({ ctx, input }) => projects.removeMember(ctx.user.id, input)),
  });
