import type { Device } from '@fox-geese/sensors';

/** The browser's own object for a device. */
export interface DeviceHandle {
  /** Withdraws this site's permission. */
  forget?(): Promise<void>;
}

/** What Web Bluetooth, WebHID and Web Serial have in common. */
export interface DeviceAccess<Handle extends DeviceHandle = DeviceHandle> {
  /** Those that the user has let this site use. */
  granted(): Promise<Handle[]>;
  /** Opens the browser's chooser, which needs a fresh tap. If that is dismissed, it rejects or gives nothing. */
  request(): Promise<Handle | undefined>;
  deviceOf(handle: Handle, index: number): Device | undefined;
}
