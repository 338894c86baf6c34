import type { Catalog } from './catalog.ts';

/** The labels of sections. Each matches only a whole label. */
export const sectionLabels: Catalog = [
  ['Page {#0}', 'Страница {0}', '第 {0} 页'],
  ['Slide {#0}', 'Слайд {0}', '第 {0} 张幻灯片'],
  ['Part {#0}', 'Часть {0}', '第 {0} 部分'],
  ['Image {#0}', 'Изображение {0}', '图片 {0}'],
  ['Line {#0}', 'Строка {0}', '第 {0} 行'],
  ['Lines {#0}–{#1}', 'Строки {0}–{1}', '第 {0}–{1} 行'],
  ['{0}, rows {#1}–{#2}', '{0}, строки {1}–{2}', '{0}，第 {1}–{2} 行'],
];

/** The notes of the built-in plugins on files and sections. */
export const fileNotes: Catalog = [
  [
    'It was read in the encoding {0}, which was detected and may be wrong.',
    'Файл прочитан в кодировке {0}: она определена автоматически и может быть неверной.',
    '已按 {0} 编码读取。该编码为自动检测，可能有误。',
  ],
  [
    'It was read in the encoding {0}, as the user chose.',
    'Файл прочитан в выбранной кодировке {0}.',
    '已按所选的 {0} 编码读取。',
  ],
  [
    'Bytes that are not valid {0} appear as �.',
    'Байты, недопустимые в {0}, показаны как �.',
    '不符合 {0} 的字节显示为 �。',
  ],
  [
    'Terminal colour codes were left out.',
    'Цветовые коды терминала опущены.',
    '已略去终端颜色代码。',
  ],
  [
    'It has tracked changes, which are marked as insertions and deletions.',
    'В файле есть исправления: они отмечены как вставки и удаления.',
    '文件含有修订，已标记为插入和删除。',
  ],
  [
    'It has hidden text, which is included and marked as hidden.',
    'Скрытый текст включён и помечен как скрытый.',
    '隐藏文字已包含在内，并标记为隐藏。',
  ],
  [
    'It has hidden rows, which are included and marked as hidden.',
    'Скрытые строки включены и помечены как скрытые.',
    '隐藏的行已包含在内，并标记为隐藏。',
  ],
  [
    'It has hidden columns, which are included and marked as hidden.',
    'Скрытые столбцы включены и помечены как скрытые.',
    '隐藏的列已包含在内，并标记为隐藏。',
  ],
  [
    'Content marked [{0}] could not be included.',
    'Содержимое с пометкой [{0}] включить не удалось.',
    '标记为 [{0}] 的内容无法包含。',
  ],
  ['The picture shows, row by row: {0}.', 'На изображении по рядам: {0}.', '图中按行依次为：{0}。'],
  [
    'The image is not shown, but can be looked at as page {#0}.',
    'Изображение не показано, но доступно как страница {0}.',
    '图片未显示，但可作为第 {0} 页查看。',
  ],
  [
    'The image is damaged or too large to show.',
    'Изображение повреждено или слишком велико для показа.',
    '图片已损坏或过大，无法显示。',
  ],
  ['This slide is hidden in the show.', 'Этот слайд скрыт при показе.', '此幻灯片在放映时隐藏。'],
  [
    'This sheet is hidden in the workbook.',
    'Этот лист скрыт в книге.',
    '此工作表在工作簿中已隐藏。',
  ],
  [
    'Some formulas have no stored result, so only the formula is shown. Open the file in a spreadsheet program and save it to store them.',
    'У части формул нет сохранённого результата, поэтому показана только формула. Откройте файл в табличном редакторе и сохраните его.',
    '部分公式没有保存结果，因此只显示公式。请用表格软件打开并保存该文件。',
  ],
  [
    'Superscripts, struck text, images and charts in this kind of workbook are left out. XLSX keeps them.',
    'В книгах этого типа надстрочный и зачёркнутый текст, изображения и диаграммы опускаются. XLSX их сохраняет.',
    '此类工作簿中的上标、删除线、图片和图表会被略去，XLSX 则会保留。',
  ],
  [
    'It is a Word 95 file, of which only the plain text is read: superscripts, symbols, list numbers and images are lost, and deleted text is not marked. Save it as DOCX to keep them.',
    'Из файла Word 95 читается только простой текст: надстрочные знаки, символы, нумерация и изображения теряются, а удалённый текст не помечен. Сохраните его как DOCX.',
    '这是 Word 95 文件，只能读取纯文本：上标、符号、列表编号和图片会丢失，删除的文字也不作标记。请另存为 DOCX。',
  ],
  [
    'This page has a picture, which the text leaves out.',
    'На странице есть изображение, которого нет в тексте.',
    '此页有图片，文字中不包含。',
  ],
  [
    'This page has a chart or drawing, of which the text has only the labels.',
    'На странице есть диаграмма или рисунок: в тексте только подписи.',
    '此页有图表或图形，文字中只有其标注。',
  ],
  ['This page is damaged.', 'Страница повреждена.', '此页已损坏。'],
  ['This page is blank.', 'Страница пуста.', '此页为空白。'],
  ['This page is a picture.', 'Эта страница — изображение.', '此页是图片。'],
  [
    'This page is a picture, and OCR is off.',
    'Эта страница — изображение, а распознавание выключено.',
    '此页是图片，且文字识别已关闭。',
  ],
  [
    'This text may be garbled, and OCR is off.',
    'Текст может быть искажён, а распознавание выключено.',
    '文字可能是乱码，且文字识别已关闭。',
  ],
  ['OCR could not read this page.', 'Не удалось распознать эту страницу.', '无法识别此页的文字。'],
  ['Read by OCR, but only in part.', 'Текст распознан лишь частично.', '仅识别出部分文字。'],
  ['Read by OCR.', 'Текст распознан.', '已通过文字识别读取。'],
  [
    'It is an XFA form, whose fields were not read. Print it to PDF to include them.',
    'Это форма XFA, её поля не прочитаны. Напечатайте её в PDF.',
    '这是 XFA 表单，其字段未被读取。请将其打印为 PDF。',
  ],
  [
    'Transparent areas are shown in grey, so that white parts can be seen.',
    'Прозрачные области показаны серым, чтобы белые детали были видны.',
    '透明区域显示为灰色，以便看清白色部分。',
  ],
  [
    'It is very tall, so it is shown as {#0} overlapping tiles, from the top.',
    'Изображение очень высокое и показано сверху вниз перекрывающимися фрагментами: {0}.',
    '图片很长，已从上到下分为 {0} 个相互重叠的图块。',
  ],
  ['It is an animation of {#0} frames.', 'Это анимация, кадров: {0}.', '这是一个 {0} 帧的动画。'],
  ['It is an animation.', 'Это анимация.', '这是一个动画。'],
  ['Only the first frame is shown.', 'Показан только первый кадр.', '只显示第一帧。'],
  ['Only the first frame is kept.', 'Сохранён только первый кадр.', '只保留第一帧。'],
  [
    'It is not valid SVG and could not be drawn, so only its source is given.',
    'Это некорректный SVG, поэтому дан только исходный текст.',
    '该 SVG 无效，无法绘制，因此只提供源代码。',
  ],
  [
    'Embedded files are left out of the source.',
    'Встроенные файлы исключены из исходного текста.',
    '源代码中已略去嵌入的文件。',
  ],
  [
    'Other files that it refers to were not loaded.',
    'Файлы, на которые он ссылается, не загружены.',
    '未加载它引用的其他文件。',
  ],
  [
    'HTML inside it is not drawn; its text is in the source.',
    'Встроенный HTML не нарисован, его текст есть в исходном коде.',
    '其中的 HTML 未绘制，其文字见源代码。',
  ],
  [
    'It has no mail headers, so it is shown as text.',
    'Заголовков письма нет, поэтому файл показан как текст.',
    '没有邮件头，因此按文本显示。',
  ],
  [
    'Its body was converted from HTML to Markdown.',
    'Текст письма преобразован из HTML в Markdown.',
    '正文已从 HTML 转换为 Markdown。',
  ],
  [
    'It is not a valid notebook, so it is shown as text, without embedded data.',
    'Это некорректный блокнот, он показан как текст без встроенных данных.',
    '该笔记本无效，因此按文本显示，不含嵌入数据。',
  ],
  [
    'It has next to no readable text, so it is shown as source, without embedded data.',
    'Читаемого текста почти нет, поэтому показан исходный код без встроенных данных.',
    '几乎没有可读文字，因此显示源代码，不含嵌入数据。',
  ],
  [
    'Converted from HTML to Markdown, without its scripts and styles. To show its source, rename it to end in .txt.',
    'Преобразовано из HTML в Markdown без скриптов и стилей. Чтобы увидеть исходный код, смените расширение на .txt.',
    '已从 HTML 转换为 Markdown，不含脚本和样式。如需查看源代码，请将扩展名改为 .txt。',
  ],
  [
    'It is kept as it is. Models get its name, type and size, and cannot read its content.',
    'Файл хранится как есть. Модели получают его имя, тип и размер, но не содержимое.',
    '文件按原样保存。模型只得到名称、类型和大小，无法读取内容。',
  ],
  ['It has {#0} row{?} below its header.', 'Строк под заголовком: {0}.', '表头之下有 {0} 行。'],
  ['It has {#0} row{?}, and no header.', 'Строк: {0}, заголовка нет.', '共 {0} 行，没有表头。'],
  ['It has {#0} row{?}.', 'Строк: {0}.', '共 {0} 行。'],
  [
    'Only the first {#0} row{?} can be read as text; SQL queries cover all.',
    'Как текст доступны только первые строки ({0}), а запросы SQL охватывают все.',
    '只有前 {0} 行可按文本读取，SQL 查询则涵盖全部。',
  ],
  [
    'A quotation mark in line {#0} is not closed properly, so rows may have run together.',
    'Кавычка в строке {0} не закрыта, поэтому строки могли слиться.',
    '第 {0} 行的引号未正确闭合，部分行可能被合并。',
  ],
  [
    'Lines that are not JSON objects are not in the table: {#0}, from line {#1}.',
    'Строки, не являющиеся объектами JSON, не вошли в таблицу: {0}, начиная со строки {1}.',
    '有 {0} 行不是 JSON 对象，未列入表格，自第 {1} 行起。',
  ],
  [
    'Some rows are longer than the header. The rest starts in "{0}".',
    'Некоторые строки длиннее заголовка. Остаток начинается в «{0}».',
    '有些行比表头长，多出的部分从“{0}”开始。',
  ],
  ['Set apart from the data, as totals:', 'Отделено от данных как итоги:', '作为合计与数据分开：'],
  [
    'Set apart from the data, as remarks:',
    'Отделено от данных как примечания:',
    '作为备注与数据分开：',
  ],
  [
    'Counted as data, though it may be a total:',
    'Учтено как данные, хотя может быть итогом:',
    '已计为数据，但可能是合计：',
  ],
  ['row {#0}, "', 'строка {0}, "', '第 {0} 行，"'],
  ['; and {#0} more.', '; и ещё {0}.', '；另有 {0} 行。'],
  [
    '{#0} more such notes are not shown.',
    'Не показано подобных примечаний: {0}.',
    '另有 {0} 条类似说明未显示。',
  ],
  ['Sheet "{0}":', 'Лист «{0}»:', '工作表“{0}”：'],
  [
    'Column "{0}" is text, because it mixes the units {1}.',
    'Столбец «{0}» текстовый: в нём смешаны единицы {1}.',
    '“{0}”列为文本，因为混用了单位 {1}。',
  ],
  [
    'Column "{0}" is text, because {1} in row {#2} is not a {3} like the others.',
    'Столбец «{0}» текстовый: {1} в строке {2} отличается по типу от остальных значений.',
    '“{0}”列为文本，因为第 {2} 行的 {1} 与其他值的类型不同。',
  ],
  [
    'Column "{0}" is ambiguous: {1} was read {2}, as {3}.',
    'Столбец «{0}» неоднозначен: {1} прочитано как {3}.',
    '“{0}”列有歧义：{1} 被读作 {3}。',
  ],
  [
    'Column "{0}" has {1} in {#2} of its cells, which count as NULL.',
    'В столбце «{0}» ячейки со значением {1} ({2}) считаются NULL.',
    '“{0}”列有 {2} 个单元格为 {1}，按 NULL 处理。',
  ],
  [
    "Column \"{0}\" may have a spreadsheet's day numbers: add them, as INTEGER, to DATE '1899-12-30'.",
    "В столбце «{0}» могут быть порядковые номера дней: прибавьте их как INTEGER к DATE '1899-12-30'.",
    "“{0}”列可能是表格的日期序号：请将其作为 INTEGER 加到 DATE '1899-12-30'。",
  ],
  [
    'Column "{0}" has percentages as fractions: 5% is 0.05.',
    'В столбце «{0}» проценты записаны долями: 5% — это 0,05.',
    '“{0}”列的百分比以小数表示：5% 即 0.05。',
  ],
  [
    'Column "{0}" has times with an offset, which were converted to UTC.',
    'В столбце «{0}» время со смещением переведено в UTC.',
    '“{0}”列中带时区偏移的时间已转换为 UTC。',
  ],
  [
    'Files in it that are not read: {#0} of {#1}.',
    'Не прочитано файлов: {0} из {1}.',
    '共 {1} 个文件，其中 {0} 个未读取。',
  ],
  [
    'Only its first {#0} files are listed and read.',
    'Перечислены и прочитаны только первые файлы: {0}.',
    '只列出并读取了前 {0} 个文件。',
  ],
  [
    'Its {#0} largest files with tables are read as text, but cannot be queried. Attach those by themselves.',
    'Самые большие файлы с таблицами ({0}) прочитаны как текст, но недоступны для запросов. Прикрепите их отдельно.',
    '最大的 {0} 个表格文件已按文本读取，但无法查询。请单独附加。',
  ],
  [
    'A recording is transcribed only when it is attached by itself.',
    'Запись расшифровывается, только если прикреплена отдельно.',
    '录音只有单独附加时才会转写。',
  ],
  ['Its type, {0}, is not accepted here.', 'Тип {0} здесь не принимается.', '不支持其类型 {0}。'],
  [
    'It could not be read, and may be damaged.',
    'Файл не читается и, возможно, повреждён.',
    '无法读取，文件可能已损坏。',
  ],
  [
    'The files inflate to more than {0}.',
    'После распаковки файлы занимают больше {0}.',
    '文件解压后超过 {0}。',
  ],
  ['It is larger than {0}.', 'Размер больше {0}.', '大小超过 {0}。'],
  [
    'It is nested more than {#0} levels deep.',
    'Глубина вложенности больше {0}.',
    '嵌套超过 {0} 层。',
  ],
  ['It is not a regular file.', 'Это не обычный файл.', '这不是普通文件。'],
  ['It is encrypted with a password.', 'Файл зашифрован паролем.', '文件已用密码加密。'],
  [
    'Its compression method ({#0}) is not supported.',
    'Метод сжатия ({0}) не поддерживается.',
    '不支持其压缩方法（{0}）。',
  ],
  ['It is damaged.', 'Файл повреждён.', '文件已损坏。'],
  [
    'The message has only a link to it, or an embedded object.',
    'В письме только ссылка на файл или внедрённый объект.',
    '邮件中只有它的链接或嵌入对象。',
  ],
  [
    'This is an automatic transcript of a recording, and may have misheard words.',
    'Это автоматическая расшифровка записи, в ней возможны ошибки.',
    '这是录音的自动转写，可能有听错的词。',
  ],
  ['No speech was heard in it.', 'Речь в записи не обнаружена.', '其中没有听到语音。'],
  [
    'It holds version control data, dependencies or system metadata.',
    'Здесь данные контроля версий, зависимости или служебные файлы системы.',
    '其中是版本控制数据、依赖项或系统元数据。',
  ],
  ['It may hold secrets.', 'Здесь могут быть секретные данные.', '其中可能含有机密信息。'],
  ['A .gitignore file excludes it.', 'Исключён файлом .gitignore.', '已被 .gitignore 文件排除。'],
  [
    'It is a link, which is not followed.',
    'Это ссылка, переход по ней не выполняется.',
    '这是链接，不会被跟随。',
  ],
  ['It is too large.', 'Файл слишком большой.', '文件过大。'],
  ['The list of its files is incomplete.', 'Список файлов неполный.', '文件列表不完整。'],
  ['could not transcribe it.', '— не удалось расшифровать запись.', '未能转写此录音。'],
  [
    'The archive is damaged or incomplete. Download or create it again.',
    'Архив повреждён или неполон. Скачайте или создайте его заново.',
    '压缩包已损坏或不完整，请重新下载或创建。',
  ],
  ['Save it from Outlook again.', 'Сохраните его из Outlook заново.', '请从 Outlook 重新保存。'],
];
