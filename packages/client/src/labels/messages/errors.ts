import type { Catalog } from './catalog.ts';

/** Errors whose cause is more specific than their `reason`, or that have none. */
export const errorMessages: Catalog = [
  [
    'Your account may not use this model. Choose another, or ask an administrator.',
    'Вам недоступна эта модель. Выберите другую или обратитесь к администратору.',
    '你的账户不能使用此模型。请另选一个，或联系管理员。',
  ],
  [
    'This account is suspended. Ask an administrator to restore it.',
    'Учётная запись приостановлена. Попросите администратора восстановить её.',
    '此账户已被停用，请联系管理员恢复。',
  ],
  [
    'This link has been used, or has expired. Ask an administrator for a new one.',
    'Ссылка уже использована или истекла. Попросите у администратора новую.',
    '此链接已被使用或已过期，请向管理员索取新链接。',
  ],
  [
    'An account with single sign-on cannot change its email address.',
    'В учётной записи с единым входом нельзя изменить адрес.',
    '使用单点登录的账户不能更改邮箱。',
  ],
  [
    'Only an administrator can do this.',
    'Это может сделать только администратор.',
    '只有管理员可以执行此操作。',
  ],
  ['The tool server failed: {0}', 'Ошибка сервера инструментов: {0}', '工具服务器出错：{0}'],
  [
    'Another tool server has this name.',
    'Сервер с таким названием уже есть.',
    '已有同名的工具服务器。',
  ],
  ['There is nothing to summarise yet.', 'Пересказывать пока нечего.', '还没有可总结的内容。'],
  [
    '/{0} is a command for the chat program, not a message. Put other words first to send it as text.',
    '/{0} — команда чата, а не сообщение. Чтобы отправить её как текст, начните с других слов.',
    '/{0} 是对话程序的命令，不是消息。如需作为文字发送，请在前面加上其他文字。',
  ],
  [
    'The same file is attached twice. Remove one of the two.',
    'Один файл прикреплён дважды. Уберите одну из копий.',
    '同一个文件附加了两次，请移除一个。',
  ],
  [
    'This reply answers no message, so it cannot be written again.',
    'Этот ответ не относится ни к одному сообщению, поэтому его нельзя написать заново.',
    '此回复没有对应的消息，无法重新生成。',
  ],
  [
    'A chat takes up to {#0} messages. Start a new one.',
    'Сообщений в чате может быть не больше {0}. Начните новый.',
    '一个对话最多有 {0} 条消息，请新建对话。',
  ],
  [
    'You have {#0} replies being written. Wait for one to end.',
    'Уже пишется ответов: {0}. Дождитесь окончания одного из них.',
    '你有 {0} 个回复正在生成，请等待其中一个结束。',
  ],
  [
    'You can have {#0} API keys. Delete some first.',
    'Ключей API может быть не больше {0}. Удалите ненужные.',
    '最多可有 {0} 个 API 密钥，请先删除一些。',
  ],
  [
    "The owner's account cannot be deleted.",
    'Учётную запись владельца удалить нельзя.',
    '无法删除所有者的账户。',
  ],
  ['The upload stalled. Try again.', 'Загрузка зависла. Повторите попытку.', '上传停滞，请重试。'],
  [
    'The upload was cut off. Try again.',
    'Загрузка прервалась. Повторите попытку.',
    '上传中断，请重试。',
  ],
  [
    'A proxy in front of Satchel refused this as too large.',
    'Прокси перед Satchel отклонил запрос как слишком большой.',
    'Satchel 前面的代理因内容过大而拒绝了请求。',
  ],
  ['It could not be opened.', 'Не удалось открыть.', '无法打开。'],
  [
    'The server was interrupted before this reply was finished.',
    'Работа сервера прервалась до окончания ответа.',
    '回复完成前服务器已中断。',
  ],
  [
    'The model ended without an answer.',
    'Модель завершила работу без ответа.',
    '模型没有给出回答就结束了。',
  ],
  [
    'The model gave no summary of the older messages.',
    'Модель не дала пересказа ранних сообщений.',
    '模型没有总结较早的消息。',
  ],
  [
    'The model made more than {#0} tool calls in one reply.',
    'Число вызовов инструментов в одном ответе превысило {0}.',
    '模型在一次回复中调用工具超过 {0} 次。',
  ],
  [
    'The message does not fit the context window of {0}. Send fewer files, or choose a model with a larger window.',
    'Сообщение не помещается в контекстное окно {0}. Отправьте меньше файлов или выберите модель с окном побольше.',
    '消息超出了 {0} 的上下文窗口。请减少文件，或选择窗口更大的模型。',
  ],
  [
    'The provider sent nothing for {#0} seconds.',
    'Провайдер ничего не прислал за {0} с.',
    '服务商 {0} 秒内没有任何响应。',
  ],
  ['The provider cannot be reached:', 'Провайдер недоступен:', '无法连接服务商：'],
  [
    'The provider failed and gave no reason.',
    'У провайдера произошёл сбой, причина не указана.',
    '服务商出错，且未说明原因。',
  ],
  [
    'The answer is not in the format of this kind of provider.',
    'Формат ответа не соответствует этому типу провайдера.',
    '响应不符合此类服务商的格式。',
  ],
  ['The connection "{0}" cannot be used.', 'Подключение «{0}» недоступно.', '无法使用连接“{0}”。'],
  [
    'The connection "{0}" comes from the environment or the models file. Change it there.',
    'Подключение «{0}» задано в окружении или файле моделей. Измените его там.',
    '连接“{0}”来自环境变量或模型文件，请在那里修改。',
  ],
  [
    'Its key was saved under another SATCHEL_SECRET. Restore that secret, or enter the key again in the settings.',
    'Ключ сохранён с другим SATCHEL_SECRET. Верните прежний секрет или введите ключ заново в настройках.',
    '其密钥是用另一个 SATCHEL_SECRET 保存的。请恢复该值，或在设置中重新输入密钥。',
  ],
  [
    'The address has changed. Enter the key again.',
    'Адрес изменился. Введите ключ заново.',
    '地址已更改，请重新输入密钥。',
  ],
  [
    '{0} has no vision. Choose a viewer model that can see.',
    '{0} не видит изображений. Выберите модель со зрением.',
    '{0} 不支持图片，请选择能看图的模型。',
  ],
  [
    'Something went wrong on the server. Try again.',
    'На сервере произошла ошибка. Повторите попытку.',
    '服务器出错了，请重试。',
  ],
  [
    'The file store cannot be reached. Try again shortly.',
    'Хранилище файлов недоступно. Повторите чуть позже.',
    '无法连接文件存储，请稍后再试。',
  ],
  [
    'The database cannot be reached. Try again shortly.',
    'База данных недоступна. Повторите чуть позже.',
    '无法连接数据库，请稍后再试。',
  ],
  [
    'The plugin “{0}”, which reads this file, is no longer installed on the server.',
    'Плагин «{0}», читающий этот файл, больше не установлен на сервере.',
    '读取此文件的插件“{0}”已不在服务器上。',
  ],
  [
    'Its plugin left some pages unread.',
    'Плагин не прочитал часть страниц.',
    '插件未能读取部分页面。',
  ],
  [
    'It has more than {#0} pages or sections. Split it into smaller files.',
    'Страниц или разделов больше {0}. Разделите файл на части.',
    '页数或节数超过 {0}，请拆分为较小的文件。',
  ],
  [
    'Reading it takes too much time or memory. Attach a smaller part of it, or a simpler export.',
    'Чтение требует слишком много времени или памяти. Прикрепите часть файла или более простую копию.',
    '读取所需的时间或内存过多。请附加其中一部分，或更简单的导出文件。',
  ],
  [
    'The process that was reading it was killed, perhaps for lack of memory. Attach it again, or a smaller part of it.',
    'Процесс чтения был остановлен, возможно из-за нехватки памяти. Прикрепите файл снова или его часть.',
    '读取进程被终止，可能是内存不足。请重新附加，或只附加一部分。',
  ],
  [
    'It could not be read, and may be damaged. Save it again and attach the new copy.',
    'Файл не читается и, возможно, повреждён. Сохраните его заново и прикрепите новую копию.',
    '无法读取，文件可能已损坏。请重新保存后附加新副本。',
  ],
  [
    'It unpacks to more than can be read. Split it, and attach the part that matters.',
    'После распаковки файл слишком велик. Разделите его и прикрепите нужную часть.',
    '解压后的内容过大。请拆分后附加需要的部分。',
  ],
  [
    'It is locked by DRM. Attach a copy without it.',
    'Файл защищён DRM. Прикрепите копию без защиты.',
    '文件受 DRM 保护，请附加无保护的副本。',
  ],
  [
    'It is locked by a certificate or rights management. Attach an unlocked copy.',
    'Файл защищён сертификатом или управлением правами. Прикрепите копию без защиты.',
    '文件受证书或权限管理保护，请附加未锁定的副本。',
  ],
  [
    'All of its pages are blank. Check that it is the right file.',
    'Все страницы пусты. Проверьте, тот ли это файл.',
    '所有页面都是空白，请检查文件是否正确。',
  ],
  [
    '"{0}" is not a known text encoding. Choose another.',
    'Кодировка «{0}» неизвестна. Выберите другую.',
    '“{0}”不是已知的文本编码，请另选一个。',
  ],
  [
    'This kind of file cannot be shown as a picture.',
    'Файл этого типа нельзя показать как изображение.',
    '此类文件无法显示为图片。',
  ],
  ['It has no text to compare.', 'В файле нет текста для сравнения.', '文件中没有可比较的文字。'],
  [
    'It is still being read. Try again shortly.',
    'Файл ещё читается. Повторите чуть позже.',
    '文件仍在读取中，请稍后再试。',
  ],
  [
    'The query timed out after {#0} s. Simplify it.',
    'Запрос не выполнился за {0} с. Упростите его.',
    '查询在 {0} 秒后超时，请简化查询。',
  ],
  ['No chats were found.', 'Чаты не найдены.', '没有找到对话。'],
  [
    'Expected an export of Satchel, ChatGPT, Claude, Open WebUI or LibreChat: the ZIP, or a JSON file of chats. If Claude gave you a list of links, download the conversations ZIP that it names.',
    'Нужен экспорт Satchel, ChatGPT, Claude, Open WebUI или LibreChat: ZIP или файл JSON с чатами. Если Claude выдал список ссылок, скачайте указанный в нём ZIP с беседами.',
    '需要 Satchel、ChatGPT、Claude、Open WebUI 或 LibreChat 的导出文件：ZIP 或包含对话的 JSON。如果 Claude 给的是链接列表，请下载其中的对话 ZIP。',
  ],
  [
    'It is not a chat in any known format.',
    'Это не чат известного формата.',
    '这不是已知格式的对话。',
  ],
  [
    'It holds no chats in any known format.',
    'В файле нет чатов известного формата.',
    '其中没有已知格式的对话。',
  ],
  [
    'It is not valid JSON, or it is cut short.',
    'Это некорректный или обрезанный JSON.',
    'JSON 无效或不完整。',
  ],
  ['It has no messages.', 'В чате нет сообщений.', '其中没有消息。'],
  ['It has more than {#0} messages.', 'Сообщений больше {0}.', '消息超过 {0} 条。'],
  [
    'One of its messages has more than {#0} characters.',
    'В одном из сообщений символов больше {0}.',
    '其中一条消息超过 {0} 个字符。',
  ],
  [
    'The input of one of its tool calls is nested too deeply.',
    'У одного из вызовов инструментов слишком глубокая вложенность.',
    '其中一次工具调用的输入嵌套过深。',
  ],
  [
    'Two of its messages have the same id.',
    'У двух сообщений одинаковый идентификатор.',
    '其中两条消息的 ID 相同。',
  ],
  [
    'Its messages answer each other in a circle.',
    'Сообщения отвечают друг другу по кругу.',
    '其中的消息循环引用。',
  ],
  [
    'The export lists this file of chats, but does not hold it.',
    'Этот файл чатов указан в экспорте, но отсутствует в нём.',
    '导出文件列出了此对话文件，但并不包含它。',
  ],
  [
    'It was exported by a later Satchel, in format version {#0}. Update this server.',
    'Экспорт сделан более новой версией Satchel, в формате {0}. Обновите сервер.',
    '它由更新的 Satchel 以第 {0} 版格式导出，请更新此服务器。',
  ],
  [
    'The export holds more than {#0} chats. Split it.',
    'Чатов в экспорте больше {0}. Разделите его.',
    '导出文件中的对话超过 {0} 个，请拆分。',
  ],
  [
    'The export is larger than {0}. Split it, and import each part.',
    'Экспорт больше {0}. Разделите его и импортируйте по частям.',
    '导出文件超过 {0}，请拆分后分别导入。',
  ],
  [
    'The ZIP is damaged or incomplete. Download the export again.',
    'Архив ZIP повреждён или неполон. Скачайте экспорт заново.',
    'ZIP 已损坏或不完整，请重新下载导出文件。',
  ],
  [
    'The ZIP needs a password. Pack it without one.',
    'Архив ZIP защищён паролем. Упакуйте его без пароля.',
    'ZIP 需要密码，请不设密码重新打包。',
  ],
  [
    'Another import of yours is running. Wait for it to end.',
    'Уже идёт другой ваш импорт. Дождитесь его окончания.',
    '你的另一个导入正在进行，请等待其结束。',
  ],
  [
    'Too many imports are running. Try again in a few minutes.',
    'Идёт слишком много импортов. Повторите через несколько минут.',
    '正在进行的导入过多，请几分钟后再试。',
  ],
  [
    'Send a message before you share a chat.',
    'Чтобы поделиться чатом, сначала отправьте сообщение.',
    '请先发送一条消息，再分享对话。',
  ],
  [
    'You are no longer an editor of this project.',
    'Вы больше не редактор этого проекта.',
    '你已不是此项目的编辑者。',
  ],
  [
    'No other member has this email address.',
    'Другого участника с таким адресом нет.',
    '没有其他成员使用此邮箱。',
  ],
  ['The archive has no files in it.', 'В архиве нет файлов.', '压缩包中没有文件。'],
  ['The mailbox has no messages in it.', 'В почтовом ящике нет писем.', '邮箱中没有邮件。'],
  ['It did not answer in time.', 'Ответ не получен вовремя.', '未能及时响应。'],
  [
    'The answer is not a transcript. Check the address.',
    'Ответ не является расшифровкой. Проверьте адрес.',
    '响应不是转写文本，请检查地址。',
  ],
  [
    'The plugin that listed this file has changed. Attach it again.',
    'Плагин, прочитавший этот файл, изменился. Прикрепите файл снова.',
    '列出此文件的插件已更改，请重新附加。',
  ],
];
