/** A sentence in every language that the product speaks. */
export interface Text {
  readonly en: string;
  readonly zh: string;
}
