import { expect, test } from 'vitest';
import { getRefusalReason } from '../../test/user.ts';
import { startSatchelForTest } from '../../test/satchel.ts';

test('metrics count uploads, refusals and replies, and the handler does not serve them', async () => {
  const server = await startSatchelForTest();
  const user = await server.signUp();
  const chat = await user.createChat();
  await chat.tryUpload('empty.txt', '');
  await getRefusalReason(chat.send({}));
  await chat.sendAndWait({ attachmentIds: [await chat.upload('a.txt', 'Seven b')] });

  expect((await (await server.satchel.metrics()).text()).split('\n')).toEqual(
    expect.arrayContaining([
      'satchel_upload_seconds_count{plugin="text"} 1',
      'satchel_upload_bytes_total 7',
      'satchel_refusals_total{reason="empty"} 1',
      'satchel_refusals_total{reason="empty_message"} 1',
      'satchel_reply_first_output_seconds_count 1',
      'satchel_reply_seconds_count{status="done"} 1',
      'satchel_reading_queue 0',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  expect((await user.http('/api/metrics')).status).toBe(404);
});
