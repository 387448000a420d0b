import type { Grammar } from './args.ts';
import type { Spec } from './spec.ts';

/** The name that hints show for the argument called `name` in a spec. */
export function labelOf(name: string, grammar: Grammar): string {
  return grammar.label ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** A list is named in the plural, and each of its items in the singular. */
export function itemName(listName: string): string {
  return listName.replace(/ies$/, 'y').replace(/s$/, '');
}

function bareSyntax(name: string, grammar: Grammar): string {
  switch (grammar.kind) {
    case 'value':
      return labelOf(name, grammar);
    case 'block':
      return Object.entries(grammar.parts)
        .map(([part, inner]) => argumentSyntax(part, inner))
        .join(' ');
    case 'list': {
      const item = argumentSyntax(itemName(labelOf(name, grammar)), grammar.item);
      return `${grammar.count ? `${labelOf(`num${name}`, grammar.count)} ` : ''}${item} [${item} ...]`;
    }
    case 'token': {
      const nextName = grammar.yields === 'values' ? itemName(name) : name;
      const choices = Object.entries(grammar.choices).map(([token, next]) =>
        next ? `${token} ${argumentSyntax(nextName, next)}` : token,
      );
      const text = choices.join(' | ');
      if (grammar.yields === 'values') return `${text} [${text} ...]`;
      return choices.length > 1 && !grammar.optional ? `<${text}>` : text;
    }
  }
}

export function argumentSyntax(name: string, grammar: Grammar): string {
  return grammar.optional ? `[${bareSyntax(name, grammar)}]` : bareSyntax(name, grammar);
}

/** `OBJECT ENCODING` */
export function titleOf(spec: Spec): string {
  return spec.name.replace('|', ' ').toUpperCase();
}

/** `HSET key field value [field value ...]` */
export function syntaxOf(spec: Spec): string {
  return `${titleOf(spec)} ${bareSyntax('', { kind: 'block', parts: spec.args })}`.trimEnd();
}
