import { readScript } from '@keyscope/engine/script-text/read-script';
import type { Span } from '@keyscope/engine/script-text/statement';
import * as monaco from 'monaco-editor/editor';
// oxlint-disable-next-line import/default -- Vite makes this module
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/wordOperations/register';
import type { Theme } from '../../app/preferences.ts';
import { currentLanguage } from '../../i18n/index.ts';
import { MAX_ANALYSED } from '../language/analyse.ts';
import type { Token } from '../language/highlight.ts';
import { specAt } from '../language/hint.ts';
import type { Mistake } from '../language/mistakes.ts';
import syntax from '../syntax.module.css';
import styles from './Editor.module.css';
import { hoverParagraphs } from './hover.ts';
import { LINE_HEIGHT, type Snapshot, type Surface } from './surface.ts';

export interface MonacoSurface extends Surface {
  decorate(tokens: readonly Token[], mistakes: readonly Mistake[]): void;
  setLabel(label: string): void;
  dispose(): void;
}

const LANGUAGE = 'redis-cli';
/** Coloured above and below those in sight, so that scrolling does not show plain text first. */
const LINES_AHEAD = 100;

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };
monaco.languages.register({ id: LANGUAGE });
monaco.languages.registerHoverProvider(LANGUAGE, {
  provideHover(model, position) {
    if (model.getValueLength() > MAX_ANALYSED) return undefined;
    const spec = specAt(readScript(model.getValue()), model.getOffsetAt(position));
    return spec && { contents: [{ value: hoverParagraphs(spec, currentLanguage()).join('\n\n') }] };
  },
});

/** Hovers live here, outside the panes that would clip them. */
const widgets = document.body.appendChild(
  Object.assign(document.createElement('div'), { className: `monaco-editor ${styles.widgets}` }),
);

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  language: LANGUAGE,
  // What is typed is what is sent.
  autoClosingBrackets: 'never',
  autoClosingQuotes: 'never',
  autoSurround: 'never',
  autoIndent: 'none',
  trimAutoWhitespace: false,
  unusualLineTerminators: 'off',
  emptySelectionClipboard: false,
  tabFocusMode: true,
  editContext: false,
  automaticLayout: true,
  fixedOverflowWidgets: true,
  overflowWidgetsDomNode: widgets,
  fontSize: 13,
  lineHeight: LINE_HEIGHT,
  wordWrap: 'on',
  wrappingIndent: 'none',
  folding: false,
  glyphMargin: false,
  guides: { indentation: false },
  bracketPairColorization: { enabled: false },
  minimap: { enabled: false },
  overviewRulerLanes: 0,
  renderLineHighlight: 'none',
  scrollBeyondLastLine: false,
  scrollbar: { horizontal: 'hidden', verticalScrollbarSize: 8, useShadows: false, alwaysConsumeMouseWheel: false },
};

export function setTheme(theme: Theme): void {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => {
    const colour = style.getPropertyValue(name).trim();
    // The build shortens #ffffff to #fff, which Monaco does not take everywhere.
    return colour.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  };
  const colors = {
    'editor.background': '#00000000',
    'editor.foreground': token('--text'),
    'editorCursor.foreground': token('--text'),
    'editorLineNumber.foreground': token('--text-faint'),
    'editorLineNumber.activeForeground': token('--text'),
    'editorHoverWidget.background': token('--surface-raised'),
    'editorHoverWidget.border': token('--border-strong'),
    'editor.hoverHighlightBackground': '#00000000',
    focusBorder: '#00000000',
  };
  monaco.editor.defineTheme('keyscope', {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: [],
    colors,
  });
  monaco.editor.setTheme('keyscope');
}

/** Starts with the text and selection of the plain input that it replaces. */
export function monacoSurface(host: HTMLElement, from: Snapshot, fills: boolean, onChange: () => void): MonacoSurface {
  const editor = monaco.editor.create(host, {
    ...OPTIONS,
    value: from.text,
    fontFamily: getComputedStyle(host).fontFamily,
    lineNumbers: fills ? 'on' : 'off',
    lineNumbersMinChars: 3,
    lineDecorationsWidth: fills ? 10 : 0,
  });
  const model = editor.getModel()!;
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  const rangeOf = ({ start, end }: Span): monaco.Range =>
    monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
  const fitContent = (): void => host.style.setProperty('--content-height', `${editor.getContentHeight()}px`);
  const decorations = editor.createDecorationsCollection();
  let marks: readonly (Span & { readonly className: string })[] = [];
  // Each decoration costs Monaco a little, and a script has thousands out of sight.
  function decorateVisible(): void {
    const visible = editor.getVisibleRanges().at(0) ?? model.getFullModelRange();
    const from = model.getOffsetAt({ lineNumber: visible.startLineNumber - LINES_AHEAD, column: 1 });
    const to = model.getOffsetAt({ lineNumber: visible.endLineNumber + LINES_AHEAD, column: 1 });
    decorations.set(
      marks
        .filter(({ start, end }) => end >= from && start <= to)
        .map((mark) => ({ range: rangeOf(mark), options: { inlineClassName: mark.className } })),
    );
  }
  let frame = 0;
  // Not at once: an edit scrolls too, before the marks for its new text have come.
  function decorateSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(decorateVisible);
  }
  editor.setSelection(rangeOf(from.selection));
  fitContent();
  editor.onDidContentSizeChange(fitContent);
  editor.onDidScrollChange(decorateSoon);
  editor.onDidLayoutChange(decorateSoon);
  editor.onDidChangeModelContent(onChange);
  editor.onDidChangeCursorSelection(onChange);
  void document.fonts.ready.then(() => monaco.editor.remeasureFonts());

  return {
    input: host.querySelector('textarea')!,
    read() {
      const range = editor.getSelection()!;
      const [start, end] = [range.getStartPosition(), range.getEndPosition()].map((at) => model.getOffsetAt(at));
      return { text: model.getValue(), selection: { start, end } };
    },
    apply(edit) {
      editor.pushUndoStop();
      editor.executeEdits(undefined, [{ range: rangeOf(edit), text: edit.text }], ([{ range }]) => [
        monaco.Selection.fromPositions(range.getEndPosition()),
      ]);
      editor.pushUndoStop();
      editor.revealPosition(editor.getPosition()!, monaco.editor.ScrollType.Immediate);
    },
    pointAt(offset) {
      const point = editor.getScrolledVisiblePosition(model.getPositionAt(offset));
      const { x, y } = host.getBoundingClientRect();
      return point ? { x: x + point.left, y: y + point.top } : undefined;
    },
    decorate(tokens, mistakes) {
      marks = [
        ...tokens.map(({ start, end, colour }) => ({ start, end, className: syntax[colour] })),
        ...mistakes.map(({ start, end }) => ({ start, end, className: syntax.mistake })),
      ];
      decorateVisible();
    },
    setLabel: (ariaLabel) => editor.updateOptions({ ariaLabel }),
    dispose() {
      editor.dispose();
      cancelAnimationFrame(frame);
    },
  };
}
