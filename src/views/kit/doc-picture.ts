/** A picture for docs/views. A view's folder exports `pictures` from `picture.ts`, and `npm run pictures` takes them. */
export interface DocPicture {
  /** Of the file, without `.png`. */
  readonly name: string;
  /** Typed into the console of a fresh playground. */
  readonly lines: readonly string[];
  /** Picks the first step of the last line whose caption matches; without it, the last step. */
  readonly caption?: RegExp;
  /** Buttons to press first, such as a mode's, by their English names. */
  readonly press?: readonly string[];
}
