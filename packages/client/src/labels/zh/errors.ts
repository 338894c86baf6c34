import { maxListedTypes } from '../../error.ts';
import { createFormatters } from '../formats.ts';
import { createTranslator } from '../messages/translate.ts';
import { createErrorLabels } from '../refusals.ts';

const { bytes, compact } = createFormatters('zh');

export const errors = createErrorLabels(
  createTranslator('zh'),
  {
    bad_request: ({ message }) => `请求被拒绝：${message}`,
    too_many_files: ({ maxFiles = 0 }) =>
      `每条消息最多可附加 ${maxFiles} 个文件，其余的请在下一条发送。`,
    message_too_large: ({ maxBytes }) =>
      maxBytes
        ? `每条消息的文件总计不能超过 ${bytes(maxBytes)}，请分几条发送。`
        : '文字太长，请改为以文件形式附加。',
    empty_message: '请先输入消息或附加文件。',
    command_with_files: '命令不能带文件。请移除文件，或随消息发送。',
    unknown_model: '该模型已不可用，请另选一个。',
    unknown_member: '没有其他成员使用此邮箱地址。',
    unauthorized: '请先登录。',
    forbidden: '你没有执行此操作的权限。',
    budget_exceeded: ({ maxTokens = 0 }) =>
      `本月 ${compact(maxTokens)} 词元的额度已用完。额度将于下月 1 日（UTC）重置，也可请管理员提高。`,
    not_found: '找不到该对话或文件，可能已被删除。',
    already_sent: '文件已发送，会随消息保留。如需移除，请删除对话。',
    chat_busy: '模型仍在回复，请等待或停止回复。',
    project_full: ({ maxFiles = 0 }) => `一个项目最多可包含 ${maxFiles} 个文件，请先移除一些。`,
    gone: '服务器上已没有此文件，请重新上传。',
    expired: '未发送的文件已过期，请重新上传。',
    too_large: ({ maxBytes, message }) =>
      maxBytes
        ? `文件超过 ${bytes(maxBytes)}，请附加较小的副本或将其拆分。`
        : `内容过大：${message}`,
    unsupported_type: ({ accepted, message, needsTranscriber }) =>
      needsTranscriber
        ? '所有者在“设置 → 模型”中设置转写模型后才能添加音频。目前请改为添加文字稿。'
        : accepted
          ? `不支持此类文件。${accepted.length > maxListedTypes ? '' : `支持的类型：${accepted.join('、') || '无'}。`}`
          : `无法识别格式：${message}`,
    unreadable: ({ maxPixels }) =>
      maxPixels
        ? `图片超过 ${compact(maxPixels)}像素，请缩小后再试。`
        : '无法读取文件，它可能已损坏。请重新保存后再试。',
    password_protected: '文件受密码保护，请附加没有密码的副本。',
    empty: '文件是空的，请检查是否已保存。',
    no_text: '文件中没有找到文字。请附加含文字的副本，或把页面作为图片附加。',
    too_complex: '文件过于复杂，无法读取。请将其拆分。',
    too_many_unsent: '未发送的文件太多，请先发送或移除一些。',
    busy: '服务器正忙，请稍后再试。',
    internal: '服务器出错了，请重试。',
    unavailable: '服务暂时不可用，请稍后再试。',
    storage_full: '服务器空间已满，请告知所有者。',
    quota_exceeded: ({ maxBytes }) =>
      maxBytes
        ? '你的文件空间已用完，请删除一些文件或对话。'
        : '你的对话数量已达上限，请删除一些对话。',
    network: '无法连接服务器，请检查网络后重试。',
    aborted: '已取消。',
  },
  (name, text) => `“${name}”：${text}`,
);
