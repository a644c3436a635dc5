/** What a sensor reports: null for nothing, else the piece's kind or tag, or '' where only occupancy is sensed. */
export type Label = string | null;

/** A frame that showed a new piece, before its ID could be told from noise. */
interface Glimpse {
  cell: number;
  id: string;
  since: number;
  until: number;
}

const keptFrames = 24;

/** Tells the tags of real pieces from the random IDs that an RFID board reads on any square. */
export class TagFilter {
  private readonly known: Set<string>;
  private past: { frame: readonly Label[]; at: number }[] = [];
  private shown: Label[] = [];

  constructor(known: Iterable<string>) {
    this.known = new Set(known);
  }

  read(frame: readonly Label[], at: number): { labels: Label[]; glimpses: Glimpse[] } {
    const { known, past } = this;
    const previous = past.at(-1)?.frame ?? [];
    const glimpses: Glimpse[] = [];
    this.shown = frame.map((id, cell) => {
      if (id === null || known.has(id)) return id;
      // Noise does not repeat, so an ID that holds its square for two frames is a piece.
      if (id === previous[cell]) {
        known.add(id);
        for (const [index, old] of past.slice(0, -1).entries())
          if (old.frame.includes(id))
            glimpses.push({ cell: old.frame.indexOf(id), id, since: old.at, until: past[index + 1].at });
        return id;
      }
      // One bad read of a piece that was there a frame ago, and is nowhere else now.
      const last = this.shown[cell] ?? null;
      return last !== null && last === previous[cell] && !frame.includes(last) ? last : null;
    });
    this.past = [...past.slice(1 - keptFrames), { frame, at }];
    return { labels: this.shown, glimpses };
  }
}
