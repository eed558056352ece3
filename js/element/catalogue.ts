/** Makes sentences of messages. */

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import type { Arg, Args, Words } from '../message.js';

/** A number that still chooses among variants, but is written as it is: `1000`, and not `1,000`. */
class PlainNumber extends FluentNumber {
  override toString(): string {
    return `${this.value}`;
  }
}

type Pattern = Parameters<FluentBundle['formatPattern']>[0];

export class Catalogue implements Words {
  private readonly bundle = new FluentBundle('en', { useIsolating: false });
  private readonly patterns = new Map<string, Pattern>();

  add(text: string): void {
    const resource = new FluentResource(text);
    this.bundle.addResource(resource);
    for (const { id, value, attributes } of resource.body) {
      if (value !== null) this.patterns.set(id, value);
      for (const [name, pattern] of Object.entries(attributes))
        this.patterns.set(`${id}.${name}`, pattern);
    }
  }

  has(id: string): boolean {
    return this.patterns.has(id);
  }

  say(id: string, args: Args = {}): string {
    const pattern = this.patterns.get(id);
    if (pattern === undefined) throw new Error(`The catalogue has no message ${id}.`);
    if (typeof pattern === 'string') return pattern;
    const variables: Record<string, FluentVariable> = {};
    for (const name in args) {
      const arg = args[name] as Arg;
      variables[name] = typeof arg === 'number' ? new PlainNumber(arg) : this.textOf(arg);
    }
    return this.bundle.formatPattern(pattern, variables);
  }

  join(list: string, items: readonly (Arg | false | undefined)[]): string {
    return this.textOf({ list, items: items.filter(Boolean) as Arg[] });
  }

  private textOf(arg: Arg): string {
    if (typeof arg !== 'object') return `${arg}`;
    if ('id' in arg) return this.say(arg.id, arg.args);
    const items = arg.items.map((item) => this.textOf(item));
    const last = items.pop() ?? '';
    if (items.length === 0) return last;
    return items.join(this.say(arg.list)) + this.say(`${arg.list}.last`) + last;
  }
}
