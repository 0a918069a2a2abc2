/** Filled in by `tools/build_site.py`. */
declare const BUILD: {
  version: string;
  /** Changes when the shape of a view or a sketch may have. */
  protocol: string;
  /** The bytes of each large download, as it is packed. */
  sizes: Record<string, number>;
  lockFile: string;
  /** The workers' scripts, each with its hash. */
  scripts: Record<string, string>;
  /** Each file but the page itself, with its hash if it is in the version's folder. */
  files: Record<string, string>;
};
