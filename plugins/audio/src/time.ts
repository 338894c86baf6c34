/** Formats `seconds` as "4:05" or "1:04:05". */
export function formatTime(seconds: number) {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const pad = (value: number) => String(value).padStart(2, '0');
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}

/** Returns the second at which the section with `label` starts, or undefined if it has no time. */
export const parseStartSecond = (label: string) =>
  /^\d+(:\d\d)+/
    .exec(label)?.[0]
    .split(':')
    .reduce((total, part) => total * 60 + Number(part), 0);
