export const ConsolePane = (): null => null;
