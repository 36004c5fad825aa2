/** The data files that a page has loaded. The build writes each one as a `Script`. */
interface ClubrankData {
  words: Record<string, string | { one: string; other: string }>;
  search: {
    players: [name: string, rating: number, provisional: 0 | 1, slug?: string][];
    aliases: [player: number, aliases: string][];
    events: [name: string, date: string, slug?: string][];
    teams: [name: string, event: string, path: string][];
  };
  surnames: { particles: string[]; suffixes: string[]; filed: [name: string, as: string][] };
  /** By list: the `next_game` of its `RatingSystem`. */
  ratingSystems: Record<
    string,
    {
      expected(one: Career, other: Career, lead: number): number;
      change(one: Career, other: Career, lead: number, score: number): number;
    }
  >;
  /** Careers, games and openings: the script that reads one casts it to its own type. */
  [name: string]: unknown;
}

interface Window {
  clubrankData: ClubrankData;
}
