const buildAnswer = (index) =>
  `Answer ${index} has **some emphasis** and \`some code\`. ${'It goes on for a while. '.repeat(20)}\n\n- One point\n- Another\n\n| A | B |\n|---|---|\n| 1 | 2 |\n\n\`\`\`js\nconst answer = ${index};\n\`\`\``;

/** Imports a Claude-format chat of `length` messages, and returns its id. */
export async function importLongChat(page, origin, length) {
  const chat_messages = Array.from({ length }, (_, index) => ({
    uuid: `message-${index}`,
    sender: index % 2 ? 'assistant' : 'human',
    text: index % 2 ? buildAnswer(index) : `Question ${index}`,
  }));
  const buffer = Buffer.from(JSON.stringify([{ uuid: 'long', name: 'Long', chat_messages }]));
  const response = await page.request.post(`${origin}/api/imports`, {
    headers: { origin },
    multipart: { file: { name: 'conversations.json', mimeType: 'application/json', buffer } },
  });
  return (await response.json()).chatIds[0];
}
