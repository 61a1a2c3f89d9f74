/** By id, the committed past of every ruling and free page that was ever in the folder. */
export type FolderLog = Map<string, FileLog>;

/** One file's past, under its earlier names too. */
export interface FileLog {
  /** Oldest first, along the branch's first parents. */
  versions: Version[];
  /** Texts from merged branches, which may have been published from there. */
  merged: string[];
  /** The id to which git saw it renamed. */
  movedTo: string | undefined;
}

export interface Version {
  source: string;
  /** When it reached this branch. Undefined at the edge of a shallow clone, where that is unknown. */
  date: string | undefined;
}
