/**
 * The column values of a deferred section. They are constant, so a prompt that included one is
 * reproducible.
 */
export const placeholderSection = {
  text: '',
  note: 'This part has not been read yet.',
  unread: false,
  image: null,
  tokens: 20,
};
