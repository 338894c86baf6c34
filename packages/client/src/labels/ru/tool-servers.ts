import type { Labels } from '../labels.ts';

export const toolServers: Labels['toolServers'] = {
  title: 'Инструменты',
  lead: 'Участники могут включать эти серверы MCP в чате. Каждый вызов ждёт их разрешения.',
  name: 'Название',
  url: 'Адрес',
  urlHint: 'Адрес Streamable HTTP, например https://example.com/mcp.',
  token: 'Токен Bearer (необязательно)',
  add: 'Добавить сервер',
  added: (toolCount) => `Добавлен. Инструментов: ${toolCount}.`,
  configured: 'Из файла конфигурации',
  removeQuestion: 'Удалить этот сервер?',
  removeWarning: (name) => `Ни один чат не сможет вызывать инструменты сервера «${name}».`,
  forThisChat: 'Инструменты этого чата',
  allowed: (toolNames) => `Без разрешения: ${toolNames.join(', ')}`,
  request: (tool, server) => `Модель хочет вызвать ${tool} на сервере ${server} с аргументами:`,
  once: 'Разрешить один раз',
  always: 'Разрешить в этом чате',
  deny: 'Отклонить',
};
