import { toText } from '@keyscope/engine/base/bytes';
import { RedisError } from '@keyscope/engine/base/errors';
import type { Text } from '@keyscope/engine/base/text';
import type { Word } from '@keyscope/engine/protocol/split-arguments';
import type { Span, Statement } from '@keyscope/engine/script-text/statement';
import { hasPlaceholder } from '@keyscope/engine/script-text/template';
import { walk, type Slot } from '@keyscope/engine/script-text/walk';
import { compileParser } from '@keyscope/engine/specs/grammar/parser';
import { acceptsWordCount, type Spec } from '@keyscope/engine/specs/grammar/spec';
import { syntaxOf, titleOf } from '@keyscope/engine/specs/grammar/syntax';
import { subcommandsOf } from '@keyscope/engine/specs/index';
import { callOf, slotOf, takesText, type Call } from './call.ts';
import { describeProblem } from './problems.ts';
import { nearest } from './spelling.ts';
import { COMMANDS, CONSOLE_WORDS, lastWordOf } from './vocabulary.ts';

export interface Edit extends Span {
  readonly text: string;
}

/** Something wrong with a stretch of the script. In a message, backticks mark code. */
export interface Mistake extends Span {
  readonly message: Text;
  readonly fix?: Edit;
  /** Typing on may put it right. */
  readonly unfinished?: boolean;
}

export function applyEdit(script: string, { start, end, text }: Edit): string {
  return script.slice(0, start) + text + script.slice(end);
}

const COMMAND_NAMES = [...COMMANDS.map(titleOf), ...CONSOLE_WORDS.map(({ name }) => name)];
const MODULE_COMMAND = /^(json|ft|bf|cf|cms|topk|tdigest|ts|graph)\./i;

function shown({ value }: Word): string {
  return `\`${toText(value.length > 40 ? `${value.slice(0, 40)}...` : value)}\``;
}

function at({ start, end }: Span, message: Text): Mistake {
  return { start, end, message };
}

/** `otherwise` is for a word that is not near any candidate. */
function misspelt(word: Word, candidates: readonly string[], otherwise: Text): Mistake {
  const unfinished = candidates.some((candidate) => candidate.startsWith(word.value.toUpperCase()));
  const text = word.value.length < 40 ? nearest(word.value, candidates) : undefined;
  if (text === undefined) return { ...at(word, otherwise), unfinished };
  const message = { en: `Did you mean \`${text}\`?`, zh: `是不是想输入 \`${text}\`？` };
  return { ...at(word, message), fix: { start: word.start, end: word.end, text }, unfinished };
}

function unknownCommand(word: Word): Mistake {
  if (!MODULE_COMMAND.test(word.value)) {
    return misspelt(word, COMMAND_NAMES, {
      en: `${shown(word)} is not a command. \`HELP\` shows where to look.`,
      zh: `${shown(word)} 不是命令。输入 \`HELP\` 查看帮助。`,
    });
  }
  return at(word, {
    en: `${shown(word)} belongs to a Redis module that this playground does not have.`,
    zh: `${shown(word)} 属于 Redis 扩展模块，这里没有提供。`,
  });
}

function unknownSubcommand(spec: Spec, words: readonly Word[]): Mistake {
  const title = titleOf(spec);
  const message = {
    en: `${title} needs one of its subcommands; \`${title} HELP\` lists them.`,
    zh: `${title} 后面要跟子命令，可用 \`${title} HELP\` 查看。`,
  };
  if (words.length === 1) return { ...at(words[0], message), unfinished: true };
  return misspelt(words[1], subcommandsOf(spec).map(lastWordOf), message);
}

function unsuited(word: Word, slot: Slot): Mistake {
  if (slot.kind === 'token') {
    return at(word, {
      en: `\`${slot.taken}\` and \`${slot.token}\` cannot be used together.`,
      zh: `\`${slot.taken}\` 和 \`${slot.token}\` 不能同时使用。`,
    });
  }
  const isWhole = /^-?\d+$/.test(word.value);
  const [en, zh] =
    slot.grammar.role === 'integer' && !isWhole
      ? ['is not a whole number, as', '不是整数，不能用作']
      : slot.grammar.role === 'double' && !isWhole
        ? ['is not a number, as', '不是数字，不能用作']
        : ['is not what', '不能用作'];
  const message = {
    en: `${shown(word)} ${en} \`${slot.label}\` must be.`,
    zh: `${shown(word)} ${zh} \`${slot.label}\`。`,
  };
  return { ...at(word, message), unfinished: true };
}

function misfit(call: Call, spec: Spec, index: number): Mistake {
  const word = call.words[index];
  const slot = slotOf(call, index);
  if (slot) return unsuited(word, slot);
  const before = walk(spec, call.argv.slice(0, index));
  const tokens = before.next.flatMap((next) => (next.kind === 'token' && !next.taken ? [next.token] : []));
  const afterValue = before.slots.at(-1);
  const quoting = afterValue?.kind === 'value' && afterValue.grammar.role === 'value';
  return misspelt(word, tokens, {
    en: `${shown(word)} has no place here. ${quoting ? 'A value with spaces needs quotes.' : `Syntax: \`${syntaxOf(spec)}\``}`,
    zh: `这里不能出现 ${shown(word)}。${quoting ? '含空格的值要加引号。' : `语法：\`${syntaxOf(spec)}\``}`,
  });
}

/** A dash from a word processor, or a full-width character from an input method, where Redis expects its own words. */
function oddCharacter(call: Call): Mistake | undefined {
  for (const [i, word] of call.words.entries()) {
    if (!/[\x80-\xff]/.test(word.value) || takesText(slotOf(call, i))) continue;
    const written = toText(word.value);
    const text = written.normalize('NFKC').replace(/[‐–—−]/g, '-');
    if (!/^[!#-&(-~]+$/.test(text)) return undefined;
    const message = {
      en: `${shown(word)} only looks like \`${text}\`: it has a full-width character or a long dash.`,
      zh: `${shown(word)} 里有全角字符或长横线，应写成 \`${text}\`。`,
    };
    return { ...at(word, message), fix: { start: word.start, end: word.end, text } };
  }
  return undefined;
}

/** What Redis takes, and ignores, though its syntax does not list it. */
const UNLISTED: Record<string, RegExp | undefined> = {
  quit: /^/,
  bitfield_ro: /^OVERFLOW (WRAP|SAT|FAIL)\b/i,
  zrevrange: /^LIMIT -?\d+ -1\b/i,
};

/** On the order of words the server's parser has the last word. Many values it leaves for the handler to check. */
function serverAccepts(spec: Spec, call: Call): boolean {
  const { argv, walk } = call;
  const slot = slotOf(call, walk?.misfit ?? -1);
  const isSurelyWrong = slot?.kind === 'value' || /^(NXXX|XXNX)$/.test(`${slot?.taken}${slot?.token}`);
  if (isSurelyWrong || spec.subcommands || !acceptsWordCount(spec, argv.length)) return false;
  if (UNLISTED[spec.name]?.test(argv.slice(walk?.misfit).join(' '))) return true;
  // Such a handler often takes its options in more orders than the grammar describes.
  if (spec.parsedByHandler)
    return syntaxOf(spec)
      .split(/[^\w-]+/)
      .includes(argv[walk?.misfit ?? -1]?.toUpperCase());
  try {
    compileParser(spec)(argv);
    return true;
  } catch (error) {
    if (error instanceof RedisError) return false;
    throw error;
  }
}

/** Where the words part from the command's grammar. */
export function grammarMistake(call: Call): Mistake | undefined {
  const { spec, walk, words } = call;
  if (words.length === 0) return undefined;
  const odd = oddCharacter(call);
  if (odd) return odd;
  if (!spec || !walk) return unknownCommand(words[0]);
  if (spec.subcommands) return unknownSubcommand(spec, words);
  if (walk.misfit !== undefined) return misfit(call, spec, walk.misfit);
  if (walk.complete) return undefined;
  const message = {
    en: `Something is missing. Syntax: \`${syntaxOf(spec)}\``,
    zh: `参数不完整。语法：\`${syntaxOf(spec)}\``,
  };
  return { ...at(words[words.length - 1], message), unfinished: true };
}

function mistakeIn(statement: Statement): Mistake | undefined {
  if (statement.kind === 'problem') {
    return { ...describeProblem(statement), unfinished: statement.problem.fixed === undefined };
  }
  if (statement.kind !== 'command') return undefined;
  const call = callOf(statement);
  if (statement.repeat?.fillsPlaceholders && hasPlaceholder(call.argv[0])) return undefined;
  const mistake = grammarMistake(call);
  return mistake && call.spec && serverAccepts(call.spec, call) ? undefined : mistake;
}

/** What is wrong before Enter is pressed, leaving out what is still being typed at `cursor`. */
export function findMistakes(script: string, statements: readonly Statement[], cursor: number): Mistake[] {
  return statements.flatMap((statement) => {
    const mistake = mistakeIn(statement);
    if (!mistake?.unfinished) return mistake ?? [];
    const end = statement.offset + statement.text.length;
    const typingHere = cursor >= statement.offset && !script.slice(end, cursor).includes('\n');
    const mayGrow =
      statement.kind === 'problem' || mistake.end === cursor || callOf(statement).walk?.misfit === undefined;
    return typingHere && mayGrow && (mistake.fix === undefined || mistake.end === cursor) ? [] : mistake;
  });
}
