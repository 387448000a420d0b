import { block, many, option, optional, options, word } from '../grammar/args.ts';
import { container } from '../grammar/container.ts';
import { ORDER_VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

const NO_MODULES = { en: 'a module is native code, which cannot run here.', zh: '模块是本地代码，无法在这里运行。' };

export const MODULE = container('server', 'module', '4.0.0', {
  en: 'Manage extensions written in native code.',
  zh: '管理用本地代码编写的扩展模块。',
});

export const MODULE_LIST = spec({
  name: 'module|list',
  since: '4.0.0',
  flags: ['admin', 'noscript'],
  tips: [ORDER_VARIES],
  args: {},
  summary: { en: 'List the modules that are loaded.', zh: '列出已加载的模块。' },
  complexity: 'O(1)',
  example: ['MODULE LIST'],
});

export const MODULE_LOAD = spec({
  name: 'module|load',
  since: '4.0.0',
  flags: ['admin', 'noscript', 'no_async_loading'],
  args: { path: word(), args: optional(many(word())) },
  unavailable: NO_MODULES,
  summary: { en: 'Load a module from a file.', zh: '从文件加载模块。' },
  complexity: 'O(1)',
  example: [],
});

export const MODULE_LOADEX = spec({
  name: 'module|loadex',
  since: '7.0.0',
  flags: ['admin', 'noscript', 'no_async_loading'],
  args: {
    path: word(),
    settings: options('CONFIG', block({ name: word(), value: word() })),
    args: option('ARGS', many(word())),
  },
  unavailable: NO_MODULES,
  summary: { en: 'Load a module from a file, with settings.', zh: '从文件加载模块，并指定配置。' },
  complexity: 'O(1)',
  example: [],
});

export const MODULE_UNLOAD = spec({
  name: 'module|unload',
  since: '4.0.0',
  flags: ['admin', 'noscript', 'no_async_loading'],
  args: { name: word() },
  unavailable: NO_MODULES,
  summary: { en: 'Remove a loaded module.', zh: '卸载模块。' },
  complexity: 'O(1)',
  example: [],
});
