import { createFormatters } from '../formats.ts';
import type { Labels } from '../labels.ts';

const { number } = createFormatters('ru');

export const library: Labels['library'] = {
  title: 'Файлы',
  search: 'Поиск по имени',
  order: 'Порядок',
  recent: 'Сначала новые',
  size: 'Сначала большие',
  noFiles: 'Здесь появятся файлы, которые вы прикрепите.',
  noMatches: 'Файлов с таким именем нет.',
  deleted: 'Этот файл удалён',
  delete: (name) => `Удалить ${name}`,
  deleteQuestion: 'Удалить этот файл?',
  deleteWarning: (name) =>
    `Файл «${name}» будет навсегда удалён из всех чатов и проектов. Ответы с цитатами из него останутся.`,
  choose: 'Выбрать из своих файлов',
  add: 'Добавить',
  manage: 'Управление файлами',
};

export const projects: Labels['projects'] = {
  title: 'Проекты',
  create: 'Новый проект',
  edit: 'Изменить проект',
  name: 'Название',
  instructions: 'Инструкции',
  instructionsHint: 'Модель следует им в каждом чате проекта.',
  filesLead: 'Эти файлы доступны в каждом чате проекта.',
  upload: 'Загрузить файлы',
  uploading: (remaining) => `Осталось добавить файлов: ${number(remaining)}`,
  removeQuestion: 'Убрать этот файл?',
  removeWarning: (name) =>
    `Файл «${name}» будет убран из проекта и удалён, если больше нигде не используется.`,
  noChats: 'Здесь появятся ваши чаты этого проекта.',
  move: 'Переместить в проект',
  none: 'Без проекта',
  imported: (total) => `Импортировано проектов: ${number(total)}.`,
  deleteQuestion: 'Удалить этот проект?',
  deleteWarning: (name) =>
    `Проект «${name}» и его файлы, которые больше нигде не используются, будут удалены навсегда. Чаты останутся.`,
};

export const sharing: Labels['sharing'] = {
  share: 'Поделиться',
  shareChat: 'Поделиться чатом',
  chatLead:
    'Любой вошедший участник со ссылкой сможет прочитать эту ветку в нынешнем виде, с её файлами и вашими файлами проекта, на которые она ссылается. Новые сообщения останутся личными.',
  createLink: 'Создать ссылку',
  link: 'Ссылка',
  revoke: 'Отозвать',
  sharedLink: 'Общая ссылка',
  sharedBy: (name, date) => `Автор: ${name}, ${date}`,
  author: 'Сообщение автора',
  continue: 'Продолжить в своём чате',
  omittedFiles: (total) => `Не удалось скопировать файлов: ${number(total)}.`,
  unavailable: 'Ссылка отозвана или скопирована не полностью.',
  members: 'Участники',
  projectLead:
    'Читатели пользуются файлами и инструкциями, а редакторы могут их менять. Чаты каждого остаются личными.',
  role: 'Роль',
  roleOf: (name) => `Роль: ${name}`,
  owner: 'Владелец',
  editor: 'Редактор',
  reader: 'Читатель',
  leave: 'Покинуть',
  leaveQuestion: 'Покинуть этот проект?',
  leaveWarning: 'Ваши чаты останутся, но без его файлов и инструкций.',
};
