/** A mistake that the user can put right: its message is printed with no stack. */
export class UsageError extends Error {}
