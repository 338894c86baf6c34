/** The X coordinate of sRGB's red primary. Display P3 has 0.515, and Adobe RGB 0.610. */
const srgbRed = 0.436;

/**
 * Whether `icc` is an sRGB profile. Its name is insufficient: some phones name Display P3 "sRGB
 * EOTF with DCI-P3 Color Gamut".
 */
export function isSrgb(icc: Buffer) {
  const tag = icc.indexOf('rXYZ');
  if (tag < 0 || tag + 8 > icc.length) return false;
  const red = icc.readUInt32BE(tag + 4) + 8;
  if (red + 4 > icc.length || Math.abs(icc.readInt32BE(red) / 65_536 - srgbRed) > 0.002)
    return false;
  const text = icc.toString('latin1').replaceAll('\0', '');
  return text.includes('sRGB') && !/linear/i.test(text);
}
