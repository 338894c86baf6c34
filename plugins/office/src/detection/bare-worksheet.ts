/**
 * Whether `bytes` are a pre-Excel 5 worksheet, which has no container and starts with a BOF record.
 */
export const isBareWorksheet = (bytes: Uint8Array) =>
  /^09(0004|0206|0406)00.{4}(1000|0001)/.test(Buffer.from(bytes.subarray(0, 8)).toString('hex'));
