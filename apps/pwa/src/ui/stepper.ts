export { plyForKey, stepButtons, stepForKey } from '@fox-geese/board/stepper';
