export { default } from './listpack.view.ts';
