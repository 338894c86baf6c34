import { createFormatters } from '../formats.ts';
import type { Labels } from '../labels.ts';

const { bytes, compact, count, list, number } = createFormatters('ru');
const chats = (total: number) => count(total, { one: 'чат', few: 'чата', other: 'чатов' });
const files = (total: number) => count(total, { one: 'файл', few: 'файла', other: 'файлов' });

export const access: Labels['access'] = {
  signIn: 'Войти',
  signInTitle: 'С возвращением',
  signOut: 'Выйти',
  signUp: 'Создать учётную запись',
  signUpTitle: 'Создайте учётную запись',
  ownerTitle: 'Создайте учётную запись владельца',
  ownerLead: 'Владелец подключает модели и приглашает других.',
  noOwner: 'У этого Satchel ещё нет владельца. Откройте ссылку, которую он вывел при запуске.',
  noAccount: 'Ещё нет учётной записи?',
  hasAccount: 'Уже есть учётная запись?',
  name: 'Имя',
  email: 'Эл. почта',
  password: 'Пароль',
  passwordHint: 'Не меньше 8 символов.',
  wrongCredentials: 'Неверная почта или пароль.',
  wrongPassword: 'Неверный пароль.',
  wrongEmail: 'Это не адрес электронной почты.',
  emailTaken: 'Учётная запись с такой почтой уже есть.',
  noInvitation: 'Приглашение уже использовано или истекло. Попросите у владельца новое.',
  signInAgain: 'Сначала выйдите и войдите снова.',
  tooManyTries: 'Слишком много попыток. Подождите минуту.',
  nameRequired: 'Введите имя.',
};

export const settings: Labels['settings'] = {
  title: 'Настройки',
  general: 'Общие',
  appearance: 'Оформление',
  theme: 'Тема',
  system: 'Как в системе',
  light: 'Светлая',
  dark: 'Тёмная',
  language: 'Язык',
  instructions: 'Ваши инструкции',
  instructionsLead: 'Их получает каждая модель в каждом чате: кто вы и как вам отвечать.',
};

export const account: Labels['account'] = {
  title: 'Учётная запись',
  passwordLead: 'После смены пароля вы выйдете на других устройствах.',
  currentPassword: 'Текущий пароль',
  newPassword: 'Новый пароль',
  changePassword: 'Сменить пароль',
  passwordChanged: 'Пароль изменён',
  keys: 'Ключи API',
  keysLead: 'С ключом терминальный клиент и ваши скрипты действуют от вашего имени.',
  keyName: 'Название ключа',
  createKey: 'Создать ключ',
  keyShownOnce: 'Скопируйте ключ сейчас. Больше он показан не будет.',
  deleteKeyQuestion: 'Удалить этот ключ?',
  deleteKeyWarning: (name) => `Всё, что использует «${name}», перестанет работать.`,
  delete: 'Удалить учётную запись',
  deleteWarning: 'Ваша учётная запись, чаты и файлы будут удалены навсегда.',
  profile: 'Профиль',
  passwordForEmail: 'Пароль для подтверждения нового адреса',
};

export const data: Labels['data'] = {
  title: 'Данные',
  storage: 'Хранилище',
  used: (used, limit) => `Занято ${bytes(used)} из ${bytes(limit)}`,
  export: 'Экспорт',
  exportLead: 'ZIP-архив всех ваших чатов и проектов со всеми ветками и файлами.',
  exportAll: 'Экспортировать все чаты',
  import: 'Импорт',
  importLead: 'Перенесите экспорт из Satchel, ChatGPT, Claude, Open WebUI или LibreChat.',
  chooseExport: 'Выбрать файл экспорта',
  importing: (done) => `Идёт импорт: уже ${chats(done)}`,
  imported: (total, fileCount) => `Импортировано: ${chats(total)} и ${files(fileCount)}.`,
  alreadyPresent: (total) => `Уже было у вас: ${chats(total)}.`,
  filesAsNotes: (total) => `Не удалось перенести, заменено пометками: ${files(total)}.`,
  cancelled: (total) =>
    `Импорт отменён, добавлено: ${chats(total)}. Импортируйте тот же файл ещё раз, чтобы добавить остальное.`,
  omitted: 'Не перенесено из чатов',
  endedEarly: 'Импорт прервался. Импортируйте тот же файл ещё раз, чтобы добавить остальное.',
  skipped: (total) => `Пропущено: ${chats(total)}`,
};

export const omissions: Labels['omissions'] = {
  hidden_message: 'Системные и скрытые сообщения',
  tool_step: 'Вызовы инструментов',
  citation: 'Источники и ссылки на них',
  unknown: 'Содержимое других видов',
};

export const models: Labels['models'] = {
  title: 'Модели',
  connections: 'Подключения',
  connectionsLead: 'Ключи шифруются на сервере и никогда не попадают в браузер.',
  welcome: 'Подключите модель',
  welcomeLead: 'Выберите провайдера и вставьте его ключ или укажите модель на своём компьютере.',
  skip: 'Пока пропустить',
  startChatting: 'Начать чат',
  add: 'Добавить подключение',
  name: 'Название',
  address: 'Адрес',
  apiKey: 'Ключ API',
  keyOptional: 'Оставьте пустым, если серверу ключ не нужен.',
  keyKept: 'Оставьте пустым, чтобы сохранить прежний ключ.',
  only: 'Какие модели предлагать',
  onlyHint: 'Названия через запятую. Оставьте пустым, чтобы предлагать все модели провайдера.',
  test: 'Проверить',
  connect: 'Подключить',
  saveAnyway: 'Всё равно сохранить',
  count: (total) => count(total, { one: 'модель', few: 'модели', other: 'моделей' }),
  works: (total) => `Подключение работает: ${models.count(total)}.`,
  fromEnvironment: 'Задано в окружении',
  removeQuestion: 'Удалить это подключение?',
  removeWarning: (name) => `Модели подключения «${name}» станут недоступны.`,
  vision: 'Видит изображения',
  tools: 'Вызывает инструменты',
  context: 'Окно контекста',
  window: (tokens) => `контекст ${compact(tokens)}`,
  maxImages: 'Изображений за раз',
  outOfRange: (min, max) => `Введите целое число от ${number(min)} до ${number(max)}.`,
  reset: 'Сбросить',
  unlisted: (names) => `В списке провайдера нет: ${list(names)}. Проверьте написание.`,
  unknownFacts: 'Провайдер не сообщает, что она умеет. Проверьте её, чтобы узнать.',
  restricted: 'Ограничена после отказа провайдера. Проверка или изменение снимет ограничение.',
  findings: (vision, tools) =>
    `При проверке она ${vision ? 'увидела' : 'не увидела'} изображение и ${tools ? 'вызвала' : 'не вызвала'} инструмент.`,
  noViewerHint:
    'Пока нет модели, которая видит изображения. Проверьте одну из них выше или добавьте подключение.',
  roles: 'Роли',
  none: 'Нет',
  unavailable: (id) => `Недоступна: ${id}`,
  firstModel: 'Первая в списке',
  defaultModel: 'Модель по умолчанию',
  defaultModelHint: 'С неё начинаются новые чаты.',
  viewerModel: 'Модель для изображений',
  viewerModelHint: 'Смотрит на изображения за модели, которые их не видят.',
  titleModel: 'Модель для названий',
  titleModelHint: 'Даёт чатам названия. Без неё чат называется по первым словам.',
  embeddingModel: 'Модель эмбеддингов',
  embeddingModelHint:
    'Поиск будет находить не только слова, но и смысл. Модель получает текст файлов, по которым идёт поиск.',
  transcriberModel: 'Модель для расшифровки',
  transcriberModelHint:
    'Получает прикреплённые аудиозаписи и превращает их в текст. Без неё записи не принимаются.',
  modelIdPlaceholder: 'подключение/модель',
};

export const members: Labels['members'] = {
  title: 'Участники',
  owner: 'Владелец',
  invitations: 'Приглашения',
  invitationsLead: 'По одной ссылке учётную запись создаёт один человек.',
  note: 'Для кого?',
  invite: 'Создать ссылку',
  linkShownOnce: 'Скопируйте ссылку сейчас. Больше она показана не будет.',
  unnamed: 'Приглашение',
  expires: (date) => `Действует до ${date}`,
  revoke: 'Отозвать',
  removeQuestion: 'Удалить этого участника?',
  removeWarning: (name) => `Учётная запись, чаты и файлы участника ${name} будут удалены навсегда.`,
};
