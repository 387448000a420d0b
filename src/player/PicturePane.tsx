export const PicturePane = (): null => null;
