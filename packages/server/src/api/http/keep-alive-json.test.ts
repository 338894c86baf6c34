import { expect, test } from 'vitest';
import { createKeepAliveJsonResponse } from './keep-alive-json.ts';

const recoverFromError = (error, isAnswered) => {
  if (!isAnswered) throw error;
  return { failure: error.message };
};

test('a quick failure is thrown', async () => {
  await expect(
    createKeepAliveJsonResponse(Promise.reject(new Error('No')), recoverFromError),
  ).rejects.toThrow('No');
});

test('slow work is answered before it ends, and its failure is still JSON', async () => {
  const work = Promise.withResolvers();
  const response = await createKeepAliveJsonResponse(work.promise, recoverFromError, 1);
  work.reject(new Error('Late'));
  expect(await response.json()).toEqual({ failure: 'Late' });
});
