/** The events of `<ninefold-board>`. */

export interface BoardEvents extends Omit<HTMLElementEventMap, 'change' | 'error'> {
  /** A person made an edit. */
  change: CustomEvent<{ value: Uint8Array }>;
  /** A person's edit finished the puzzle. */
  solved: CustomEvent<{ value: Uint8Array }>;
  /** The position changed, whoever changed it. */
  update: CustomEvent<{ isOtherGame: boolean }>;
  /** The board shows a hint, a step of a walk or a message. */
  message: CustomEvent<{ text: string }>;
  /** A property or attribute was given a bad value, and the board is as it was. */
  error: CustomEvent<{ error: Error; message: string }>;
}
