import { memberProcedure, adminProcedure, router } from './procedures.ts';
import { ownerInputs as inputs } from '../../models/owner-operations.ts';
import type { ApiServices } from '../services.ts';

export function createModelsRouter({ models, replies }: ApiServices) {
  return router({
    list: memberProcedure.query(({ ctx }) => replies.listModels(ctx.user)),
    settings: adminProcedure.query(() => models.getSettings()),
    saveConnection: adminProcedure
      .input(inputs.saveConnection)
      .mutation(({ input }) => models.saveConnection(input)),
    removeConnection: adminProcedure
      .input(inputs.removeConnection)
      .mutation(({ input }) => models.removeConnection(input)),
    testConnection: adminProcedure
      .input(inputs.testConnection)
      .mutation(({ input }) => models.testConnection(input)),
    overrideModel: adminProcedure
      .input(inputs.overrideModel)
      .mutation(({ input }) => models.overrideModel(input)),
    updateModel: adminProcedure
      .input(inputs.updateModel)
      .mutation(({ input }) => models.updateModel(input)),
    testModel: adminProcedure
      .input(inputs.testModel)
      .mutation(({ input, signal }) => models.testModel(input, signal)),
    setRoles: adminProcedure.input(inputs.setRoles).mutation(({ input }) => models.setRoles(input)),
  });
}
