// Pictures for the app, with all the art loaded at once.
import './family.ts';

export { geometryOf } from './geometry.ts';
export { boardPicture, pictureUrl, piecePicture } from './picture.ts';
