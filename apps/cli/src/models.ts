import type { Model } from '@satchel/client/composer';

export function findModel(models: Model[], id: string) {
  const model = models.find((model) => model.id === id);
  if (model) return model;
  throw new Error(
    `There is no model “${id}”. Choose from: ${models.map(({ id }) => id).join(', ')}.`,
  );
}
