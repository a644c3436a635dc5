/** What `GET /home` says of the command that runs on a computer at home. */
export interface HomeStatus {
  /** Why there are no live games, in English. */
  liveProblem?: string;
  /** Whether the caller may command the table. */
  admitted: boolean;
  /** For a caller that was admitted by its cookie, which will not follow the computer to a new address. */
  token?: string;
  /** Whether the caller may switch `phone` on and off, with `POST /home`. */
  owner: boolean;
  /** Null while it is switched off. */
  phone: PhoneAccess | PhoneProblem | null;
}

/** The app over HTTPS on the home network. */
export interface PhoneAccess {
  url: string;
  /** The same under the computer's `.local` name, which outlasts its address. */
  namedUrl: string;
  /** The authority's name, and the SHA-256 digest of its certificate. */
  authority: string;
  fingerprint: string;
  /** Only an owner is told. */
  setup?: {
    token: string;
    networks: { name: string; address: string }[];
    /** What `url` was until this run. */
    movedFrom?: string;
    /** Whether another device has got through. */
    reached: boolean;
    /** As Node names the system. */
    platform: string;
  };
}

export type PhoneProblem =
  { problem: 'noNetwork' } | { problem: 'portTaken'; port: number } | { problem: 'failed'; reason: string };
