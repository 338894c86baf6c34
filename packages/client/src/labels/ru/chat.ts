import { createFormatters } from '../formats.ts';
import type { Labels } from '../labels.ts';

const { list, number } = createFormatters('ru');

export const common: Labels['common'] = {
  cancel: 'Отмена',
  close: 'Закрыть',
  save: 'Сохранить',
  saved: 'Сохранено',
  edit: 'Изменить',
  delete: 'Удалить',
  remove: 'Удалить',
  retry: 'Повторить',
  copy: 'Копировать',
  copied: 'Скопировано',
  loading: 'Загрузка…',
  showMore: 'Показать ещё',
  connectionLost: 'Связь потеряна. Подключаемся…',
  unreachable: 'Сервер недоступен. Проверьте соединение и повторите.',
  pageNotFound: 'Такой страницы нет.',
  unexpected: 'Что-то пошло не так. Повторите попытку.',
};

export const sidebar: Labels['sidebar'] = {
  chats: 'Чаты',
  show: 'Показать боковую панель',
  hide: 'Скрыть боковую панель',
  skip: 'Перейти к содержимому',
  newChat: 'Новый чат',
  untitled: 'Черновик',
  noChats: 'Здесь появятся ваши чаты.',
  today: 'Сегодня',
  yesterday: 'Вчера',
  week: 'За 7 дней',
  month: 'За 30 дней',
  earlier: 'Ранее',
  search: 'Поиск',
  searchHint: 'Поиск по сообщениям и файлам',
  noMatches: 'Чатов с такими словами нет.',
  menu: (title) => `Действия с чатом ${title}`,
  rename: 'Переименовать',
  title: 'Название',
  export: 'Экспортировать',
  deleteQuestion: 'Удалить этот чат?',
  deleteWarning: (title) =>
    `Чат «${title}» и его файлы, которые больше нигде не используются, будут удалены навсегда.`,
};

export const chat: Labels['chat'] = {
  greeting: (name) => `Над чем работаем, ${name}?`,
  bringFiles: 'Добавляйте фото, PDF, документы, таблицы или код.',
  noModel: 'Модель ещё не подключена, поэтому отвечает автономный чтец.',
  connectModel: 'Подключить модель',
  offlineReader: 'Автономный чтец (не языковая модель)',
  model: 'Модель',
  findModel: 'Найти модель',
  noModels: 'Модели с таким названием нет.',
  conversation: 'Переписка',
  you: 'Вы',
  reply: 'Ответ',
  toLatest: 'К последнему сообщению',
  regenerate: 'Ответить заново',
  previousVersion: 'Предыдущая версия',
  nextVersion: 'Следующая версия',
  thinking: 'Думает…',
  reasoning: 'Рассуждения',
  stopped: 'Остановлено',
  interrupted: 'Работа сервера прервалась, поэтому ответ не закончен.',
  unavailableModel: (id) => `${id} (недоступна)`,
  failed: 'Модель не смогла ответить.',
  retryWithoutImages: 'Повторить без изображений',
  replyEnded: 'Ответ готов',
  usage: (input, output, cached = 0) =>
    `Токены: вход ${number(input)}${cached ? ` (кеш ${number(cached)})` : ''}, выход ${number(output)}`,
  reasoningEffort: 'Глубина рассуждений',
  remoteImage: (host) => `Изображение с ${host}`,
  nothingToExport: 'В этом чате ещё нет сообщений.',
  diagram: 'Диаграмма',
  diagramSource: 'Исходный текст диаграммы',
  diagramFailed: 'Не удалось нарисовать эту диаграмму.',
  toolFailed: (tool) => `Сбой вызова ${tool}`,
  viewerFailed: (name) => `Не удалось посмотреть ${name}`,
  toolPending: (tool) => `Вызов ${tool}`,
};

export const commands: Labels['commands'] = {
  new: 'Начать новый чат',
  model: 'Выбрать модель',
  compact: 'Сжать переписку, чтобы освободить место',
  export: 'Скачать этот чат с файлами',
  help: 'Показать команды',
};

export const tools: Labels['tools'] = {
  read_attachment: (subject) => `Чтение: ${subject}`,
  search_attachments: (subject) => `Поиск: «${subject}»`,
  look_at_attachment: (subject) => `Просмотр: ${subject}`,
  send_file: (subject) => `Отправка: ${subject}`,
  query_tables: () => 'Запрос к таблицам',
  plot_chart: () => 'Построение диаграммы',
  other: (tool) => `Инструмент ${tool}`,
  compare_attachments: () => 'Сравнение двух файлов',
};

export const notices: Labels['notices'] = {
  summarised: () => 'Ранние сообщения сжаты в пересказ, чтобы освободить место.',
  images_evicted: (names) => `Чтобы освободить место, модель больше не видит ${list(names)}.`,
  images_left_out: () => 'Этот ответ написан без изображений.',
  images_missing: (names) => `Модели не удалось показать ${list(names)}.`,
  tool_server_failed: (names) =>
    `Нет связи с ${list(names)}, поэтому модель не получила эти инструменты.`,
  tools_left_out: (names) => `Модели не удалось передать все инструменты ${list(names)}.`,
  step_limit: () => 'Модель исчерпала лимит вызовов инструментов.',
  length_limit: () => 'Модели не хватило места для ответа.',
  tools_refused: () =>
    'Провайдер не принимает инструменты для этой модели, и теперь она отвечает без них.',
  vision_refused: () =>
    'Провайдер не принимает изображения для этой модели, и теперь она их не видит.',
  effort_refused: () => 'Провайдер отклонил эту глубину рассуждений, поэтому выбрана обычная.',
  image_count_refused: (_names, limit) =>
    `Провайдер не принял столько изображений. Теперь модель видит не больше ${number(limit)}.`,
  window_refused: (_names, limit) =>
    `Провайдер не принял столько текста. Теперь предел этой модели в токенах: ${number(limit)}.`,
};

export const efforts: Labels['efforts'] = {
  default: 'По умолчанию',
  low: 'Низкая',
  medium: 'Средняя',
  high: 'Высокая',
};

export const citations: Labels['citations'] = {
  verified: 'подтверждено',
  moved: (section) => `в другом месте: ${section}`,
  not_found: 'не найдено',
  inconclusive: 'не проверено',
  verifiedDetail: 'Цитата есть в файле.',
  movedDetail: (section) => `Цитата есть в файле, но в другом месте: ${section}.`,
  notFoundDetail: 'Этой цитаты нет в тексте файла.',
  inconclusiveDetail: 'Проверить не удалось: доступен не весь текст файла.',
  unquotedDetail: 'Модель не привела цитату, поэтому проверки не было.',
  noSection: 'В файле нет такой страницы или раздела.',
  noFile: 'В этом чате нет такого файла.',
  closestPassage: 'Самый похожий фрагмент:',
};
