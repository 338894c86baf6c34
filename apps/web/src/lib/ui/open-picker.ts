/** Resolves to the selected files, or to an empty array if the user cancels. */
export function openPicker(options: {
  accept?: string;
  multiple?: boolean;
  webkitdirectory?: boolean;
}) {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  input.hidden = true;
  return new Promise<File[]>((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    // A detached input may be garbage-collected while its picker is open.
    document.body.appendChild(input).click();
  }).finally(() => input.remove());
}
