/** Makes sentences of messages. */

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import type { Arg, Args } from './types.js';

/** A number that still chooses among variants, but is written as it is: `1000`, and not `1,000`. */
class PlainNumber extends FluentNumber {
  override toString(): string {
    return `${this.value}`;
  }
}

type Pattern = Parameters<FluentBundle['formatPattern']>[0];

export class Catalogue {
  private readonly bundle = new FluentBundle('en', { useIsolating: false });
  private readonly patterns = new Map<string, Pattern | undefined>();

  /** Each gives a text in Fluent's syntax, and is asked only for a message that is still missing. */
  constructor(readonly unread: (() => string)[]) {}

  has(id: string): boolean {
    return this.pattern(id) !== undefined;
  }

  say(id: string, args: Args = {}): string {
    const pattern = this.pattern(id);
    if (pattern === undefined) throw new Error(`The catalogue has no message ${id}.`);
    if (typeof pattern === 'string') return pattern;
    const variables: Record<string, FluentVariable> = {};
    for (const name in args) {
      const arg = args[name] as Arg;
      variables[name] = typeof arg === 'number' ? new PlainNumber(arg) : this.textOf(arg);
    }
    return this.bundle.formatPattern(pattern, variables);
  }

  textOf(arg: Arg): string {
    if (typeof arg !== 'object') return `${arg}`;
    if ('id' in arg) return this.say(arg.id, arg.args);
    const items = arg.items.map((item) => this.textOf(item));
    const last = items.pop() ?? '';
    if (items.length === 0) return last;
    return items.join(this.say(arg.list)) + this.say(`${arg.list}.last`) + last;
  }

  private pattern(id: string): Pattern | undefined {
    const known = this.patterns.get(id);
    if (known !== undefined) return known;
    const [name = '', attribute] = id.split('.');
    while (!this.bundle.hasMessage(name) && this.unread.length > 0) {
      this.bundle.addResource(new FluentResource(this.unread[0]?.() ?? ''));
      this.unread.shift();
    }
    const message = this.bundle.getMessage(name);
    const pattern = (attribute ? message?.attributes[attribute] : message?.value) ?? undefined;
    this.patterns.set(id, pattern);
    return pattern;
  }
}
