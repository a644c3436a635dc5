// Real photographs and video, where CAMERA_PHOTOS names their folder, and then rendered boards.
// Name parts to run only those: `pnpm bench photos video`. Whole games are the app's `bench camera-games`.
import { photosFolder } from './labelled-photos.ts';
import { benchPhotos, benchRenders } from './stills.ts';
import { benchVideo } from './video.ts';

const named = process.argv.slice(2);
const wanted = (name: string): boolean => named.length === 0 || named.includes(name);

if (!photosFolder) console.log('CAMERA_PHOTOS is not set, so no real photographs are measured.');
if (photosFolder && wanted('photos')) benchPhotos();
if (photosFolder && wanted('video')) benchVideo(photosFolder);
if (wanted('renders')) benchRenders();
