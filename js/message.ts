/** What is said, as src/message/value.rs has it. */

export interface Message {
  /** That of a message in the catalogues, or `id.attribute`. */
  id: string;
  args: Args;
}

export type Args = Record<string, Arg>;

/** `list` names the message that says what stands between the items. */
export type Arg = number | string | Message | { list: string; items: readonly Arg[] };

export interface Words {
  /** Takes messages in Fluent's syntax. */
  add(text: string): void;
  has(id: string): boolean;
  say(id: string, args?: Args): string;
  /** Joins the items that are there, by the message that says what stands between them. */
  join(list: string, items: readonly (Arg | false | undefined)[]): string;
}
