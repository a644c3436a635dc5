import type { ReadingSource } from '@fox-geese/referee';
import { CameraSession } from './camera-session.ts';

/** The camera that the table is using, for the panel that shows it. It sends `change` at every frame. */
export const tableCamera: EventTarget & { session?: CameraSession } = new EventTarget();

export const cameraSource: ReadingSource = (listener) => {
  const changed = (): unknown => tableCamera.dispatchEvent(new Event('change'));
  const session = new CameraSession(listener, changed);
  tableCamera.session = session;
  // The referee is not ready to hear anything until this function has returned.
  queueMicrotask(() => session.open());
  return {
    follow: (belief) => session.follow(belief),
    async stop(): Promise<void> {
      session.stop();
      if (tableCamera.session === session) tableCamera.session = undefined;
      changed();
    },
  };
};
