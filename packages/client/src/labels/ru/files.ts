import { createFormatters } from '../formats.ts';
import type { Labels } from '../labels.ts';

const { bytes, compact, count, list, number } = createFormatters('ru');
const formatNames = (names: string[]) => list(names.map((name) => `«${name}»`));
const tokenForms = { one: 'токен', few: 'токена', other: 'токенов' };
const plurals = { page: 'страницы', slide: 'слайды', picture: 'изображения', section: 'разделы' };
const units = {
  page: { one: 'страница', few: 'страницы', other: 'страниц' },
  slide: { one: 'слайд', few: 'слайда', other: 'слайдов' },
  picture: { one: 'изображение', few: 'изображения', other: 'изображений' },
  section: { one: 'раздел', few: 'раздела', other: 'разделов' },
};
const sections = (total: number, unit: keyof typeof units) => count(total, units[unit]);

export const files: Labels['files'] = {
  size: bytes,
  sections,
  tokens: (total) => (total < 1000 ? count(total, tokenForms) : `${compact(total)} токенов`),
  entries: (total: number) => count(total, { one: 'файл', few: 'файла', other: 'файлов' }),
  transcribing: 'Расшифровка…',
  queued: 'В очереди…',
  uploading: (percent) => `Загрузка ${percent}%`,
  reading: 'Чтение…',
  readSoFar: (read, total) => `Чтение: ${number(read)} из ${number(total)}`,
  scannedPagesLeft: (total) => `Осталось распознать страниц: ${number(total)}`,
  readAgain: 'Прочитать заново',
  readFileAgain: (name) => `Прочитать ${name} заново`,
  readAgainAs: 'Прочитать в кодировке',
  outdated:
    'Такие файлы теперь читаются лучше. Новый текст модель получит со следующего сообщения.',
  pluginMissing: (pluginId) => `Плагин «${pluginId}», прочитавший этот файл, не установлен.`,
  expired: 'Срок истёк',
  uploadAgain: 'Загрузите снова',
  missing: 'Файл отсутствует',
  attached: (name) => `Файл ${name} прикреплён`,
  open: (name) => `Открыть ${name}`,
  download: (name) => `Скачать ${name}`,
  downloadAs: (format) => `Скачать как ${format}`,
  remove: (name) => `Убрать ${name}`,
  cancel: (name) => `Отменить загрузку ${name}`,
  retry: (name) => `Повторить загрузку ${name}`,
  copyOf: (originalSize) => `Копия, оригинал — ${bytes(originalSize)}`,
  downloadCopy: (name) => `Скачать копию ${name}`,
  originalNotStored: (originalSize) =>
    `Это копия без метаданных, возможно уменьшенная. Оригинал (${bytes(originalSize)}) не хранится.`,
};

export const composer: Labels['composer'] = {
  message: 'Сообщение',
  placeholder: 'Спросите о чём угодно',
  placeholderWithFiles: 'Спросите или добавьте файл',
  attach: 'Прикрепить файлы',
  attachDirectory: 'Прикрепить папку',
  recordingsGoTo: (model: string) => `Аудиозаписи отправляются на расшифровку в ${model}.`,
  attachments: 'Прикреплённые файлы',
  drop: 'Отпустите файлы, чтобы прикрепить',
  send: 'Отправить',
  stop: 'Остановить',
  commands: 'Команды',
  pastedName: 'Вставленный текст.txt',
  pastedAsFile: 'Длинная вставка стала файлом.',
  undoPaste: 'Вставить как текст',
  waitingForUploads: 'Сообщение отправится, когда закончится загрузка.',
  waitingForReading: 'Файл ещё читается. Сообщение отправится, когда чтение закончится.',
  filesFailed: 'Один из файлов не прикреплён, поэтому сообщение не отправлено.',
  discardEditQuestion: 'Отменить правку?',
  discardEditWarning: 'Изменения и добавленные файлы будут удалены.',
  discardEdit: 'Не сохранять',
  sendNow: 'Отправить сейчас',
  sendWhole: 'Отправить целиком',
  waitingForReply: 'Сообщение будет отправлено, когда закончится этот ответ.',
  sendWithoutFailed: (total) => (total > 1 ? 'Отправить без них' : 'Отправить без него'),
  duplicate: (name, original) =>
    name === original
      ? `Файл «${name}» прикреплён дважды.`
      : `«${name}» — тот же файл, что и «${original}».`,
  removeDuplicate: 'Убрать копию',
  fileCount: (total) => count(total, { one: 'файл', few: 'файла', other: 'файлов' }),
  willSendWhole: (name) => `Файл «${name}» запрошен целиком.`,
  undo: 'Отменить',
};

export const warnings: Labels['warnings'] = {
  cannotSee: (names) => `Эта модель не видит изображений и не увидит ${formatNames(names)}.`,
  tooManyPictures: (names) =>
    `Эта модель принимает меньше изображений и увидит не всё из ${formatNames(names)}.`,
  evicts: (names) => `Чтобы освободить место, модель перестанет видеть ${formatNames(names)}.`,
  cut: (name, shown, total, unit) =>
    `Файл «${name}» длинный: в запрос войдёт ${shown < total ? `${sections(shown, unit)} из ${number(total)}` : 'только начало'}.`,
  skippedEntries: (name: string, paths: string[], otherCount: number) =>
    `В «${name}» пропущены: ${paths.join(', ')}${otherCount ? ` и ещё ${number(otherCount)}` : ''}.`,
  transcribed: (name: string, model: string) => `«${name}» отправляется на расшифровку в ${model}.`,
  restByTools: 'Остальное модель сможет найти и прочитать.',
  restUnseen: 'Из остального эта модель получает только фрагменты, подходящие к сообщению.',
  unread: (name, runs, unit) =>
    `В файле «${name}» не удалось полностью прочитать ${plurals[unit]}: ${runs}.`,
  readingFailed: (name, why) => `Чтение файла «${name}» прервалось. ${why}`,
  viewer: (names, viewer) =>
    `Эта модель не видит изображений. О ${formatNames(names)} она спрашивает модель ${viewer}, которая и получает изображение.`,
  willSummarise: 'Чтобы освободить место для этого сообщения, ранние будут сжаты в пересказ.',
  unchecked: 'Не удалось проверить, что получит модель. Повторяем попытку…',
};

export const panel: Labels['panel'] = {
  preview: 'Просмотр',
  modelView: 'Что видит модель',
  entries: 'Вложенные файлы',
  backToEntries: 'К списку файлов',
  notRead: 'Не прочитан',
  emptyEntry: 'В этом файле нет собственного текста.',
  moreEntries: 'Показать ещё',
  inPrompt: 'В запросе',
  leftToTools: 'Через инструменты',
  leftOut: 'Не передаётся',
  nothing: 'Ничего',
  exactly: (model) => `Именно это ${model} получает из файла.`,
  summarised: 'Это сообщение сжато в пересказ, поэтому модель получает только имя файла.',
  earlier: 'Показать предыдущее',
  remainder: 'Остальной текст',
  previewFailed: 'Этот файл нельзя показать здесь. Скачайте его, чтобы открыть.',
  compare: 'Сравнить',
  olderVersion: 'Старая версия',
  newerVersion: 'Новая версия',
  swapVersions: 'Поменять версии местами',
  chooseFile: 'Выберите файл',
};

export const preview: Labels['preview'] = {
  contents: 'Содержание',
  page: 'Страница',
  pageOf: (total) => `из ${number(total)}`,
  zoomIn: 'Увеличить',
  zoomOut: 'Уменьшить',
  enlarge: 'Развернуть',
  close: 'Закрыть',
  original: 'Оригинал',
  stored: 'Сохранено',
  pages: 'Страниц',
  frames: 'Кадров',
  tiles: 'Фрагментов',
  sheets: 'Листы',
  find: 'Найти',
  rowNumber: 'Номер строки',
  rowCount: (total) => count(total, { one: 'строка', few: 'строки', other: 'строк' }),
  queryResult: 'Результат запроса',
  previousMatch: 'Предыдущее совпадение',
  nextMatch: 'Следующее совпадение',
  matchOf: (index, total) => (total ? `${number(index)} из ${number(total)}` : 'Совпадений нет'),
  locatingText: 'Поиск текста на отсканированной странице…',
  showMore: 'Показать ещё',
  changeCount: (total) =>
    total
      ? count(total, { one: 'изменение', few: 'изменения', other: 'изменений' })
      : 'Текст файлов совпадает.',
  pageMargins: 'Колонтитулы',
  comparisonCaveats: {
    incomplete: (name) =>
      `Файл «${name}» прочитан не до конца, поэтому недостающий текст показан как изменение.`,
    unread: (name) => `Нечитаемые части файла «${name}» не сравниваются.`,
    images: (name) => `Изображения в файле «${name}» не сравниваются.`,
    tracked_changes: (name) => `Файл «${name}» сравнивается с принятыми исправлениями.`,
  },
};

export const omitted: Labels['omitted'] = {
  title: (names) => `Модель получила не всё из ${formatNames(names)}`,
  unfinished: (name) => `Файл «${name}» был отправлен до окончания чтения.`,
  no_vision: (name) => `Эта модель не видит изображений и не увидела «${name}».`,
  images_dropped: (name) => `В запрос не вошли изображения из «${name}».`,
  summarised: (name) => `Файла «${name}» нет в запросе: его сообщение заменено пересказом.`,
};
