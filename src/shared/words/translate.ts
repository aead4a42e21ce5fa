import { setupI18n } from '@lingui/core';
import { type CompiledMessage, compileMessage } from '@lingui/message-utils/compileMessage';
import { sourceLanguage } from './languages';
import { keyOf, type Message, type Values } from './message';

/** One language's translations, by each message's key. */
export type Catalogue = Readonly<Record<string, string>>;

const compiled = new Map<string, CompiledMessage>();
const i18n = setupI18n({ locale: sourceLanguage, messages: { [sourceLanguage]: {} } });
i18n.setMessagesCompiler((text) => {
  const tokens = compiled.get(text) ?? compileMessage(text);
  compiled.set(text, tokens);
  return tokens;
});

/** The tag of the language in use, such as `zh-Hans`. */
export function language(): string {
  return i18n.locale;
}

/** The translations in use, to hand to a worker. */
export function catalogue(): Catalogue {
  return i18n.messages as Catalogue;
}

/** Changes the language of this process. The command never does, and so it speaks English. */
export function setLanguage(tag: string, messages: Catalogue): void {
  i18n.loadAndActivate({ locale: tag, messages });
}

/**
 * A text in the language in use. A placeholder with no value stays as it is, so that `{jump}` can become the
 * picture of a key later.
 */
export function t(text: string | Message, values?: Values): string {
  const message = typeof text === 'string' ? { english: text } : text;
  const given = { ...message.values, ...values };
  const filling = new Proxy(given, { get: (_, name: string) => fill(given[name] ?? `{${name}}`) });
  return i18n._(keyOf(message), filling, { message: message.english });
}

function fill(value: Values[string]): string | number {
  if (typeof value === 'number') return value;
  // Lingui decodes escapes in the finished text, which would spoil a path such as C:\x64.
  return (typeof value === 'string' ? value : t(value)).replaceAll('\\', '\\x5c');
}
