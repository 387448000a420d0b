import { normalise } from '@keyscope/engine/script-text/read-script';
import { expose } from 'comlink';
import { countLines, isWithin, type LongText, type TextSize } from '../editor/long-text.ts';
import { luaCommand } from './runnable.ts';

/** The script pane's work that takes time in proportion to its text. */
export const textJobs = {
  /** Gives the text itself if it is within `most`, and undefined if the file is not UTF-8. */
  async decode(file: Blob, most: TextSize): Promise<string | LongText | undefined> {
    const bytes = await file.arrayBuffer();
    let text: string;
    try {
      text = normalise(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    } catch {
      return undefined;
    }
    return isWithin(text, most) ? text : { content: new Blob([text]), lines: countLines(text), length: text.length };
  },

  async luaCommand(source: Blob, keysAndArguments: string): Promise<Blob> {
    return new Blob([luaCommand(await source.text(), keysAndArguments)]);
  },
};

expose(textJobs);
